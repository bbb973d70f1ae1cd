import type { JSX } from 'preact';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { clamp } from '../../app/clamp.ts';
import { TAPS_WANTED, type Calibration } from '../../app/operator/calibration.ts';
import type { MenuItem, MenuPage } from '../../app/operator/menu.ts';
import { offersModernTiming, runningCalibration } from '../../app/operator/operator-flow.ts';
import type { OperatorScreen } from '../../app/operator/operator-screen.ts';
import { pageOf } from '../../app/operator/pages.ts';
import { Hints, type Hint } from '../screens/hints.tsx';
import { Facts } from '../screens/parts.tsx';
import { DriftPlot } from './drift-plot.tsx';
import { InputCheck } from './input-check.tsx';

const ROWS_IN_VIEW = 11;

const BACK: Hint = { control: [1], keyboard: 'Esc', action: 'Back' };
const MODERN: Hint = { control: { button: 'VEFX' }, keyboard: 'R', action: 'Modern timing' };
const LIST_HINTS: readonly Hint[] = [
  { control: [2, 6], keyboard: 'Up / Down', action: 'Move (or turntable)' },
  { control: [3, 5], keyboard: 'Left / Right', action: 'Change' },
  { control: [7], keyboard: 'Enter', action: 'Select' },
  BACK,
];

interface Props {
  readonly state: CabinetState;
  readonly screen: OperatorScreen;
}

export function OperatorMenu({ state, screen }: Props): JSX.Element {
  const page = pageOf(state, screen);
  const calibration = runningCalibration(state);

  return (
    <section class={`stage service operator page-${screen.page}`} aria-label={page.title}>
      <h1>{page.title}</h1>
      {page.items.length > 0 && <List page={page} cursor={screen.cursor} />}
      {screen.page === 'inputs' && <InputCheck inputs={screen.inputs} />}
      {screen.page === 'drift-plot' && <DriftPlot state={state} />}
      {calibration && <TapAlong calibration={calibration} />}
      <Hints hints={hintsFor({ state, screen }, page)} />
    </section>
  );
}

function hintsFor({ state, screen }: Props, page: MenuPage): readonly Hint[] {
  if (screen.page === 'inputs') {
    return [{ control: { button: 'START + EFFECT' }, keyboard: 'hold, or Esc', action: 'Back' }];
  }
  if (runningCalibration(state)) return [{ ...BACK, control: { button: 'EFFECT' } }];
  if (page.items.length === 0) return [BACK];
  return offersModernTiming(state, screen) ? [...LIST_HINTS, MODERN] : LIST_HINTS;
}

function List({ page, cursor }: { page: MenuPage; cursor: number }): JSX.Element {
  const { items, facts, warning } = page;
  const lastStart = Math.max(0, items.length - ROWS_IN_VIEW);
  const first = clamp(cursor - Math.floor(ROWS_IN_VIEW / 2), 0, lastStart);

  return (
    <>
      <ul class="items" role="listbox" aria-label="Items">
        {items.slice(first, first + ROWS_IN_VIEW).map((item, index) => (
          <Item key={first + index} item={item} isSelected={first + index === cursor} />
        ))}
      </ul>
      <div class="beside">
        {warning && <p class="warning">{warning}</p>}
        {facts && <Facts facts={facts} />}
      </div>
      <p class="help" role="note">
        {items[cursor]?.help}
      </p>
    </>
  );
}

function Item({ item, isSelected }: { item: MenuItem; isSelected: boolean }): JSX.Element {
  return (
    <li role="option" aria-selected={isSelected} aria-disabled={!item.select && !item.adjust}>
      <span>{item.label}</span>
      <span class={item.adjust ? 'value adjustable' : 'value'}>{item.value}</span>
    </li>
  );
}

const INSTRUCTIONS = {
  audio: 'Close your eyes, and tap any key in time with the clicks.',
  picture: 'Tap any key just as the note reaches the red line.',
  input: 'Close your eyes, and tap a key of that device in time with the clicks.',
} as const;

function TapAlong({
  calibration: { target, errorsUs },
}: {
  calibration: Calibration;
}): JSX.Element {
  return (
    <div class="tap-along">
      <p>{INSTRUCTIONS[target]}</p>
      <div
        class="taps"
        role="progressbar"
        aria-valuenow={errorsUs.length}
        aria-valuemax={TAPS_WANTED}
      >
        {Array.from({ length: TAPS_WANTED }, (_, tap) => (
          <i key={tap} class={tap < errorsUs.length ? 'lit' : undefined} />
        ))}
      </div>
    </div>
  );
}
