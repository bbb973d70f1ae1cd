import { keyNumberOf } from '../../devices/input/controls.ts';
import { entriesOf } from '../../devices/mapping/edit-layout.ts';
import type { MenuCommand } from '../../cabinet/menu-controls.ts';
import type { MenuAction } from '../menu.ts';
import { devicePage, remap, type DeviceInHand } from './device-in-hand.ts';
import { nameableOutputs } from './lamp-pages.ts';
import {
  atStep,
  commandOfKey,
  hear,
  isWhole,
  obey,
  type Lesson,
  type LessonCommand,
} from './lesson.ts';

const PATIENCE_US = { whole: 120_000_000, single: 15_000_000 };

const COMMANDS: Partial<Record<MenuCommand, LessonCommand>> = {
  up: 'back',
  less: 'back',
  down: 'skip',
  more: 'skip',
  select: 'skip',
  back: 'finish',
};

export function startLesson(lesson: Lesson): MenuAction {
  return { screen: { lesson, noisy: null }, go: 'learn' };
}

/** Until a lesson is over it changes nothing, so one that times out harms no mapping. */
function goOn(device: DeviceInHand, lesson: Lesson): MenuAction {
  if (lesson.step < lesson.parts.length) return { screen: { lesson } };

  const { before, draft, parts } = lesson;
  const hasLearned = draft !== before && parts.some((part) => entriesOf(draft, part).length > 0);
  if (!hasLearned) return { go: 'back' };

  const goesOnToLamps = isWhole(lesson) && nameableOutputs(device).length > 0;
  return {
    ...remap(device, draft),
    ...(goesOnToLamps ? { screen: { page: 'name-lamps', cursor: 0, output: 0 } } : { go: 'back' }),
  };
}

/** The renderer draws the cabinet here. A click on one of its controls gives that one's step. */
export const lessonPage = devicePage((device, { lesson }) => {
  const title = `Mapping ${device.name}`;
  if (!lesson) return { title, items: [] };

  return {
    title,
    items: [],
    warning: device.problem ?? undefined,
    onMovement: (movement) => goOn(device, hear(lesson, movement)),
    onPress(input) {
      // The hints hold for the keys of any other device too.
      const command = isWhole(lesson) && commandOfKey(keyNumberOf({ input }));
      return command ? goOn(device, obey(lesson, command)) : undefined;
    },
    onCommand(command, step) {
      if (step !== undefined) return goOn(device, atStep(lesson, step));
      return COMMANDS[command] && goOn(device, obey(lesson, COMMANDS[command]));
    },
    timeout: {
      afterUs: PATIENCE_US[isWhole(lesson) ? 'whole' : 'single'],
      action: { go: 'back' },
    },
  };
});
