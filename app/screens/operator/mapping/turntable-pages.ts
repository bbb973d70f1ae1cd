import { BUTTON_INPUTS, type TurntableInput } from '../../../devices/input/cabinet-input.ts';
import { countsPerStep, isLikelyTurn, STEPS_PER_TURN } from '../../../devices/input/turntable.ts';
import { inverted, partsBoundTo, withEntries } from '../../../devices/mapping/edit-layout.ts';
import {
  isPlatter,
  rowsOf,
  THRESHOLD_STEPS,
  type Layout,
  type PlatterBinding,
  type TurntableBinding,
} from '../../../devices/mapping/layout.ts';
import { entryLabel, partLabel } from '../../../devices/mapping/part-labels.ts';
import { isAmong } from '../../../is-among.ts';
import { within } from '../../../model/settings/declaration.ts';
import { dialItem, type MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { joined, t } from '../../../ui-text.ts';
import { back, link } from '../page/items.ts';
import { devicePage, PATIENCE_SECONDS, type DeviceHost } from './device-page.ts';

const FEWEST_COUNTS_PER_TURN = 12;
const SAME_TURN_SHARE = 0.15;

function withPlatter(
  layout: Layout,
  part: TurntableInput,
  changes: Partial<Omit<PlatterBinding, 'kind'>>,
): Layout {
  const bindings = layout.turntables[part] ?? [];
  const platter = bindings.find(isPlatter);
  return withEntries(
    layout,
    part,
    bindings.map((each) => (each === platter ? { ...platter, ...changes } : each)),
  );
}

function itemsFor(
  { host, device: { id, layout }, remap }: DeviceHost,
  part: TurntableInput,
  bindings: readonly TurntableBinding[],
): MenuItem[] {
  const player = partLabel(part).slice(0, 2);
  const platter = bindings.find(isPlatter);
  const invert: MenuItem = {
    label: t`${player} direction`,
    value: platter
      ? platter.isInverted
        ? t`Inverted`
        : t`Normal`
      : joined(bindings.map(entryLabel)),
    help: t`Swaps clockwise and anticlockwise.`,
    adjust: () => remap(withEntries(layout, part, bindings.map(inverted))),
  };
  if (!platter) return [invert];

  const { countsPerTurn = STEPS_PER_TURN } = platter;
  const degrees = within(
    THRESHOLD_STEPS,
    (steps) => `${((360 * steps * countsPerStep(countsPerTurn)) / countsPerTurn).toFixed(1)}°`,
  );
  const threshold = {
    label: t`${player} threshold`,
    help: t`How far it has to move to start or reverse a scratch. Raise it if it scratches alone.`,
  };
  const calibration = platter.countsPerTurn ? t`${countsPerTurn} counts a turn` : t`Not calibrated`;
  return [
    link(
      host,
      t`${player} calibrate`,
      fullTurnPage(id, part),
      t`Measures one full turn, so that the threshold is a true angle.`,
      calibration,
    ),
    invert,
    dialItem(threshold, degrees, platter.thresholdSteps, (thresholdSteps) =>
      remap(withPlatter(layout, part, { thresholdSteps })),
    ),
  ];
}

export function turntablesPage(id: string): Opener {
  return devicePage(id, (parts) => {
    const rows = rowsOf(parts.device.layout.turntables);
    return {
      title: t`Turntables`,
      facts: rows.map(([part, bindings]) => [
        partLabel(part),
        bindings.map(({ kind }) => kind).join(', '),
      ]),
      items: [
        ...rows.flatMap(([part, bindings]) => itemsFor(parts, part, bindings)),
        back(parts.host),
      ],
    };
  });
}

/** Adds up what the platter travels, pauses and corrections included, until a key is pressed. */
function fullTurnPage(id: string, part: TurntableInput): Opener {
  let counts = 0;
  /** A turn that was too short to be believed at once. */
  let doubted: number | null = null;
  return devicePage(id, ({ host, device: { layout }, noisy, remap }) => {
    const control = layout.turntables[part]?.find(isPlatter)?.control;
    function finish(): void {
      const turn = { countsPerTurn: Math.abs(counts), isInverted: counts < 0 };
      if (turn.countsPerTurn < FEWEST_COUNTS_PER_TURN) return host.close();
      const isRepeated = Math.abs(counts / (doubted ?? NaN) - 1) <= SAME_TURN_SHARE;
      if (isLikelyTurn(turn.countsPerTurn) || isRepeated) {
        remap(withPlatter(layout, part, turn));
        host.close();
      }
      [doubted, counts] = [counts, 0];
    }
    const doubt =
      doubted === null
        ? ''
        : t`That was ${Math.abs(doubted)} steps, and most have ${STEPS_PER_TURN}. To be sure:`;

    return {
      title: t`One full turn`,
      seconds: PATIENCE_SECONDS,
      warning: noisy
        ? joined(
            [doubt, t`Turn ${partLabel(part)} clockwise, exactly once. Then press any key.`],
            ' ',
          )
        : t`One moment: hands off the controller.`,
      facts: [[t`Counts so far`, String(counts)]],
      items: [
        { label: t`Done`, help: t`Takes this as one turn.`, select: finish },
        back(host, t`Cancel`),
      ],
      onMovement({ axes, contacts }) {
        counts += axes.find((axis) => axis.control === control)?.travel ?? 0;
        if (
          contacts
            .flatMap((contact) => partsBoundTo(layout, contact))
            .some((each) => isAmong(BUTTON_INPUTS, each))
        )
          finish();
      },
    };
  });
}
