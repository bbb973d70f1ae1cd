import { BUTTON_INPUTS } from '../../devices/input/cabinet-input.ts';
import { playersAmong } from '../../devices/mapping/controller-status.ts';
import { partsBoundTo } from '../../devices/mapping/edit-layout.ts';
import { EMPTY_LAYOUT } from '../../devices/mapping/layout.ts';
import type { MappedDevice } from '../../model/devices.ts';
import type { Model } from '../../model/model.ts';
import { commandOfButton } from '../../shell/menu-controls.ts';
import type { Opener } from '../../shell/screen.ts';
import { english, t } from '../../ui-text.ts';
import { devicePage, USUAL_LAYOUT, type Noise } from './mapping/device-page.ts';
import { lessonPage } from './mapping/lesson-page.ts';
import { wholeLesson } from './mapping/lesson.ts';
import { back, finishWith } from './page/items.ts';

/** A cabinet left alone goes back to its songs. */
const SECONDS = 20;

/** The whole lesson for a device, on the side that it has or else on one that is free. */
export function mapAsNew({ machine }: Model, device: MappedDevice, noisy: Noise = null): Opener {
  const isFirstSideTaken = playersAmong(machine.controllers).some(({ sides }) => sides.includes(0));
  const side = device.sides[0] ?? (isFirstSideTaken ? 1 : 0);
  return lessonPage(device.id, wholeLesson(device.layout, side), noisy);
}

/** Offers to map a controller that no profile knows. */
export function newControllerOffer(id: string): Opener {
  return devicePage(id, ({ host, device, noisy, obey, remap }) => {
    const { layout, mapping } = device;

    // The device is still being watched, so its noise is not measured again.
    const map = (): void => host.replace(mapAsNew(host.model, device, noisy));
    const mapItem = { label: t`Map it now`, help: t`Asks for each control in turn.`, select: map };
    const trustItem = {
      label: t`Use the usual layout`,
      help: t`Buttons 1 to 7 are the keys, 9 to 12 are E1 to E4, and X is the turntable.`,
      select: finishWith(host, () => remap(layout, english(USUAL_LAYOUT))),
    };

    // Without START and EFFECT, a wrong guess could never be put right from the controller itself.
    const worksMenu = mapping.isGuess && device.controls.includes(layout.buttons.effect?.[0] ?? '');
    const advice = worksMenu
      ? t`Its keys should work this menu. If they do not, hold any one to map it.`
      : t`Press any of its buttons to map it.`;

    return {
      title: t`New controller`,
      seconds: SECONDS,
      warning: device.problem ?? (noisy ? advice : t`One moment: hands off the controller.`),
      facts: [
        [t`Name`, device.name],
        [t`Has`, device.shape],
      ],
      items: [
        ...(worksMenu ? [trustItem, mapItem] : mapping.isGuess ? [mapItem, trustItem] : [mapItem]),
        back(host, t`Not now`, t`Asks again when it is next plugged in.`),
        {
          label: t`Never use it`,
          help: t`It can still be mapped later, in the operator menu.`,
          select: finishWith(host, () => remap(EMPTY_LAYOUT)),
        },
      ],
      onMovement({ contacts: [contact], isHeld }) {
        if (contact === undefined) return;
        if (!worksMenu || isHeld) {
          map();
          return;
        }
        const input = BUTTON_INPUTS.find((each) => partsBoundTo(layout, contact).includes(each));
        const command = input && commandOfButton(input);
        if (command) obey({ command });
      },
    };
  });
}
