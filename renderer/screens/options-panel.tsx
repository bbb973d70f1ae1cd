import type { JSX } from 'preact';
import { GAUGE_LABELS } from '../../app/cabinet/labels.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { GAUGE_KINDS, RULE_SET_NAMES } from '../../app/play/rules/play-rules.ts';
import { RULE_SETS } from '../../app/play/rules/resolve-rules.ts';
import { SIDE_CHOICES } from '../../app/settings/settings.ts';
import { PALETTE } from '../palette.ts';
import { ControlIcon } from './hints.tsx';
import { accent } from './parts.tsx';

interface OptionProps<Choice> {
  readonly name: string;
  readonly keyNumber: number;
  readonly keyboard: string;
  readonly choices: readonly Choice[];
  readonly chosen: Choice;
  readonly labelOf: (choice: Choice) => string;
}

function Option<Choice>({
  name,
  keyNumber,
  keyboard,
  choices,
  chosen,
  labelOf,
}: OptionProps<Choice>): JSX.Element {
  return (
    <div class="option">
      <h3>{name}</h3>
      <ul role="listbox" aria-label={name}>
        {choices.map((choice) => (
          <li key={labelOf(choice)} role="option" aria-selected={choice === chosen}>
            {labelOf(choice)}
          </li>
        ))}
      </ul>
      <ControlIcon control={[keyNumber]} />
      <small>{keyboard}</small>
    </div>
  );
}

export function OptionsPanel({
  state: { settings, autoplay },
}: {
  state: CabinetState;
}): JSX.Element {
  return (
    <div class="options" role="dialog" aria-label="Options">
      <Option
        name="Gauge"
        keyNumber={1}
        keyboard="Z"
        choices={GAUGE_KINDS}
        chosen={settings.gauge}
        labelOf={(kind) => GAUGE_LABELS[kind]}
      />
      <Option
        name="Rules"
        keyNumber={3}
        keyboard="X"
        choices={RULE_SET_NAMES}
        chosen={settings.rules}
        labelOf={(name) => RULE_SETS[name].label}
      />
      <Option
        name="Side"
        keyNumber={5}
        keyboard="C"
        choices={SIDE_CHOICES}
        chosen={settings.side}
        labelOf={String}
      />
      <Option
        name="Autoplay"
        keyNumber={7}
        keyboard="V"
        choices={[false, true]}
        chosen={autoplay}
        labelOf={(isOn) => (isOn ? 'On' : 'Off')}
      />
      <div class="option">
        <h3>Green number</h3>
        <p class="number" style={accent(PALETTE.green)}>
          <b>{settings.greenNumber}</b>
          Lower is faster
        </p>
        <ControlIcon control={[2, 6]} />
        <small>Up / Down</small>
      </div>
      <div class="option">
        <h3>Lane cover</h3>
        <p class="number" style={accent(PALETTE.text)}>
          <b>{settings.laneCoverPercent}%</b>
          Hides the top
        </p>
        <ControlIcon control={[4]} />
        <small>D</small>
      </div>
    </div>
  );
}
