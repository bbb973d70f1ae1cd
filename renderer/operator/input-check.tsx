import type { JSX } from 'preact';
import { SIDES } from '../../app/chart/lanes.ts';
import {
  keyInputs,
  START_INPUTS,
  turntableInput,
  type CabinetInput,
} from '../../app/input/cabinet-input.ts';
import type { OperatorScreen } from '../../app/operator/operator-screen.ts';
import { inputLabel } from '../../app/operator/pages/io-pages.ts';

const PANEL: readonly CabinetInput[] = ['effect', 'vefx', 'test', 'service'];
const TURNS = { [-1]: 'Anticlockwise', 0: 'Still', 1: 'Clockwise' };

/** The cabinet's controls, laid out as they are on it. */
export function InputCheck({ inputs }: Pick<OperatorScreen, 'inputs'>): JSX.Element {
  const control = (input: CabinetInput, kind: string, text: string): JSX.Element => (
    <span
      key={input}
      class={kind}
      role="switch"
      aria-label={inputLabel(input)}
      aria-checked={Boolean(inputs[input])}
    >
      {text}
    </span>
  );

  return (
    <div class="input-check">
      {SIDES.map((side) => (
        <div class={`side side-${side + 1}`} key={side}>
          {control(START_INPUTS[side], 'button', inputLabel(START_INPUTS[side]))}
          {control(turntableInput(side), 'turntable', TURNS[inputs[turntableInput(side)] ?? 0])}
          <div class="keys">
            {keyInputs(side).map((key, index) => control(key, 'key', String(index + 1)))}
          </div>
        </div>
      ))}
      <div class="panel">{PANEL.map((input) => control(input, 'button', inputLabel(input)))}</div>
    </div>
  );
}
