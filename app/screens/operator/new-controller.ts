import { playersAmong } from '../../devices/mapping/controller-status.ts';
import { EMPTY_LAYOUT } from '../../devices/mapping/layout.ts';
import type { Opener } from '../../shell/screen.ts';
import { controllerPage } from './mapping/controller-pages.ts';
import { devicePage } from './mapping/device-page.ts';
import { lessonPage } from './mapping/lesson-page.ts';
import { wholeLesson } from './mapping/lesson.ts';
import { back, finishWith } from './page/items.ts';

/** A cabinet left alone goes back to its songs. */
const SECONDS = 20;

/** Offers to map a controller that no profile knows. */
export function newControllerOffer(id: string): Opener {
  return devicePage(id, ({ host, device, noisy, remap }) => {
    const { isGuess } = device.mapping;
    const isFirstSideTaken = playersAmong(host.model.machine.controllers).some(({ sides }) =>
      sides.includes(0),
    );
    const side = device.sides[0] ?? (isFirstSideTaken ? 1 : 0);

    // The device is still being watched, so its noise is not measured again.
    const map = (): void =>
      host.replace(controllerPage(id, lessonPage(id, wholeLesson(device.layout, side), noisy)));
    const trust = finishWith(host, () => remap(device.layout, 'Usual layout'));
    const trustItem = {
      label: 'Use the usual layout',
      help: 'Buttons 1 to 7 are the keys, 9 to 12 are E1 to E4, and X is the turntable.',
      select: trust,
    };

    // Without START and EFFECT, a wrong guess could never be put right from the controller itself.
    const isTapEnough =
      isGuess && device.controls.includes(device.layout.buttons.effect?.[0] ?? '');
    const advice = isTapEnough
      ? 'Tap any of its buttons to use the usual layout, or hold one to map it.'
      : 'Press any of its buttons to map it.';

    return {
      title: 'New controller',
      seconds: SECONDS,
      warning: device.problem ?? (noisy ? advice : 'One moment: hands off the controller.'),
      facts: [
        ['Name', device.name],
        ['Has', device.shape],
      ],
      items: [
        { label: 'Map it now', help: 'Asks for each control in turn.', select: map },
        ...(isGuess ? [trustItem] : []),
        back(host, 'Not now', 'Asks again when it is next plugged in.'),
        {
          label: 'Never use it',
          help: 'It can still be mapped later, in the operator menu.',
          select: finishWith(host, () => remap(EMPTY_LAYOUT)),
        },
      ],
      onMovement({ contacts, isHeld }) {
        if (contacts.length === 0) return;
        host.cue('change');
        if (isTapEnough && !isHeld) trust();
        else map();
      },
    };
  });
}
