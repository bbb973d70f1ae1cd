import { keyNumberOf } from '../../../devices/input/controls.ts';
import { KEYBOARD_SOURCE } from '../../../devices/keyboard/keyboard.ts';
import { entriesOf } from '../../../devices/mapping/edit-layout.ts';
import { entryLabel } from '../../../devices/mapping/part-labels.ts';
import { hint, type Hint } from '../../../shell/hints.ts';
import type { MenuCommand } from '../../../shell/menu-controls.ts';
import type { Opener } from '../../../shell/screen.ts';
import { joined, t, type UiText } from '../../../ui-text.ts';
import type { CabinetPicture } from '../page/operator-view.ts';
import { layoutPicture } from './cabinet-picture.ts';
import { devicePage, type DeviceHost, type DevicePage, type Noise } from './device-page.ts';
import { withLampsGuessed } from './lamp-pages.ts';
import {
  atStep,
  COMMAND_KEYS,
  commandOfKey,
  hear,
  instructionOf,
  isWhole,
  obey,
  type Lesson,
  type LessonCommand,
} from './lesson.ts';
import { provingPage } from './proving-page.ts';

const SECONDS = { whole: 120, single: 15 };

const COMMANDS: Partial<Record<MenuCommand, LessonCommand>> = {
  up: 'back',
  less: 'back',
  down: 'skip',
  more: 'skip',
  select: 'skip',
  back: 'finish',
};

/** While the keyboard itself is being mapped, its arrows are keys like any other. */
function hintsOf(lesson: Lesson, isOfKeyboard: boolean): Hint[] {
  if (!isWhole(lesson)) return [hint({ button: 'WAIT' }, 'Esc', t`Leave it as it is`, 'back')];
  const keyboard = (key: UiText): UiText => (isOfKeyboard ? t`or click here` : key);
  return [
    hint([COMMAND_KEYS.back], keyboard(t`Up`), t`One back`, 'up'),
    hint([COMMAND_KEYS.skip], keyboard(t`Down`), t`It has none`, 'down'),
    hint([COMMAND_KEYS.finish], 'Esc', t`That is all`, 'back'),
  ];
}

function pictureOf(lesson: Lesson, noisy: Noise, problem: UiText | null): CabinetPicture {
  const { parts, step, draft, remark } = lesson;
  const noise = noisy?.length
    ? t`Ignored, for moving at rest: ${joined(noisy.map(entryLabel))}`
    : undefined;
  return {
    ...layoutPicture(draft, noisy ? parts[step] : undefined, isWhole(lesson) ? parts : []),
    instruction: noisy ? instructionOf(lesson) : t`One moment: hands off the controller`,
    note: problem ?? remark ?? noise,
  };
}

/** Until a lesson is over it changes nothing, so one that times out harms no mapping. */
export function lessonPage(id: string, lesson: Lesson, knownNoise: Noise = null): Opener {
  const build = ({ host, device, noisy, remap }: DeviceHost): DevicePage => {
    function goOn(next: Lesson): void {
      host.cue('change');
      lesson = next;
      const { before, draft, parts, step } = lesson;
      if (step < parts.length) return;

      const hasLearned =
        draft !== before && parts.some((part) => entriesOf(draft, part).length > 0);
      if (hasLearned && isWhole(lesson)) {
        remap(withLampsGuessed(draft, device));
        const lost = parts.filter(
          (part) => entriesOf(before, part).length > 0 && entriesOf(draft, part).length === 0,
        );
        return host.replace(provingPage(id, { lost }));
      }
      if (hasLearned) remap(draft);
      host.close();
    }

    return {
      title: t`Mapping ${device.name}`,
      picture: pictureOf(lesson, noisy, device.problem),
      hints: hintsOf(lesson, id === KEYBOARD_SOURCE),
      seconds: SECONDS[isWhole(lesson) ? 'whole' : 'single'],
      onMovement: (movement) => goOn(hear(lesson, movement)),
      takeGesture(gesture) {
        // The hints hold for the keys of any other device too.
        const command =
          gesture.kind === 'press' && isWhole(lesson) && commandOfKey(keyNumberOf(gesture));
        if (command) goOn(obey(lesson, command));
        return Boolean(command);
      },
      onCommand(command, step) {
        if (step !== undefined) goOn(atStep(lesson, step));
        else if (COMMANDS[command]) goOn(obey(lesson, COMMANDS[command]));
      },
    };
  };
  return devicePage(id, build, knownNoise);
}
