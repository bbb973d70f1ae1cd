// Where a mapping ends: a live picture of the cabinet, and one question about the lamps.
import { SLIDERS, TURNTABLE_INPUTS } from '../../../devices/input/cabinet-input.ts';
import { isPressOf } from '../../../devices/input/controls.ts';
import { entriesOf, type Part } from '../../../devices/mapping/edit-layout.ts';
import { partLabel } from '../../../devices/mapping/part-labels.ts';
import { isAmong } from '../../../is-among.ts';
import { hint } from '../../../shell/hints.ts';
import type { Opener } from '../../../shell/screen.ts';
import { t } from '../../../ui-text.ts';
import { back } from '../page/items.ts';
import type { PartLook } from '../page/operator-view.ts';
import { cabinetPicture } from './cabinet-picture.ts';
import { devicePage, PATIENCE_SECONDS } from './device-page.ts';
import { nameableOutputs, nameLampsPage } from './lamp-pages.ts';
import { partsFrom } from './lesson.ts';

const IDLE_SECONDS = 10;
const DONE_HINT = hint([7], t`hold, or Enter`, t`Done`, 'select');

/** With `saved`, it follows a lesson. `lost` are the parts whose controls went to others. */
export function provingPage(id: string, saved?: { readonly lost: readonly Part[] }): Opener {
  const [proved, held] = [new Set<string>(), new Set<string>()];

  return devicePage(id, ({ host, device }) => {
    const bound = partsFrom(0).filter((part) => entriesOf(device.layout, part).length > 0);
    const left = bound.filter((part) => !proved.has(part) && !isAmong(SLIDERS, part));
    const lost = saved?.lost ?? [];
    const finish = (): void =>
      saved && nameableOutputs(device).length > 0
        ? host.replace(lampQuestionPage(id))
        : host.close();

    const lookOf = (part: Part): PartLook => {
      if (isAmong(SLIDERS, part)) return { position: host.model.sliders[part] };
      if (held.has(part)) return { tone: 'lit' };
      if (lost.includes(part)) return { tone: 'conflict' };
      return { tone: left.includes(part) ? 'asked' : proved.has(part) ? 'bound' : undefined };
    };
    const progress = left.length > 0 ? t`${left.length} to go.` : t`Every control works.`;

    return {
      title: saved ? t`Saved` : t`Try it`,
      seconds: saved ? PATIENCE_SECONDS : IDLE_SECONDS,
      hints: [DONE_HINT],
      picture: {
        ...cabinetPicture(lookOf),
        instruction: t`Work each control. It lights here, and so should its lamp`,
        note:
          lost.length > 0
            ? t`${progress} No longer mapped: ${lost.map(partLabel).join(', ')}.`
            : progress,
      },
      onCommand: finish,
      takeGesture(gesture) {
        const { kind, input, source } = gesture;
        if (kind === 'release') held.delete(input);
        if (kind === 'press' && source === id) for (const set of [proved, held]) set.add(input);
        // Any held key will do, in case key 7 is the one that is wrong.
        const isDone = kind === 'hold' && !isAmong(TURNTABLE_INPUTS, input);
        if (isDone || isPressOf(gesture, 'confirm', 'back')) finish();
        return true;
      },
    };
  });
}

function lampQuestionPage(id: string): Opener {
  return devicePage(id, ({ host, device, remap }) => ({
    title: t`Did each key light its own lamp?`,
    seconds: PATIENCE_SECONDS,
    items: [
      back(host, t`Yes`, t`The controller is ready.`),
      {
        label: t`No`,
        help: t`Lights each lamp in turn, and asks which it is.`,
        select() {
          remap({ ...device.layout, lamps: {} });
          host.replace(nameLampsPage(id));
        },
      },
    ],
  }));
}
