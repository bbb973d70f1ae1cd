import type { JSX } from 'preact';
import { eraLabel, hzLabel, OUTPUT_TYPE_LABELS } from '../../app/rules/labels/labels.ts';
import { reusableReading } from '../../app/cabinet/startup-flow.ts';
import type { MonitorCheckScreen as Check } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import type { Fact } from '../../app/operator/menu.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import type { MonitorReading } from '../../app/rules/timing/monitor-check.ts';
import { fitsEra, monitorProblems } from '../../app/rules/timing/monitor-verdict.ts';
import {
  detectedOutputType,
  eraOf,
  outputTypeOf,
  refreshModeOf,
  showsMeasuredRate,
} from '../../app/rules/timing/timing-choice.ts';
import { BLACK_KEYS, Hints, OPERATOR_HINT, WHITE_KEYS, type Hint } from './hints.tsx';
import { Facts } from './parts.tsx';

/** As much of the result as the version showed. */
function resultFacts(settings: Settings, reading: MonitorReading): Fact[] {
  const frameHz = 1e6 / reading.meanFrameUs;
  const inUse = outputTypeOf(settings, reading);
  const detected = detectedOutputType(reading);
  const facts: Fact[] = [];

  if (inUse) facts.push(['Output type', OUTPUT_TYPE_LABELS[detected]]);
  if (inUse && inUse !== detected) facts.push(['Forced to', OUTPUT_TYPE_LABELS[inUse]]);
  if (showsMeasuredRate(settings)) facts.push(['Frame rate', hzLabel(frameHz)]);
  if (eraOf(settings)?.has120HzMode) {
    facts.push([
      `${refreshModeOf(settings)} Hz mode`,
      fitsEra(settings, frameHz) ? 'OK' : 'Does not fit',
    ]);
  }
  if (reading.lateFrames > 0) facts.push(['Late frames', String(reading.lateFrames)]);
  return facts;
}

function hintsFor(state: CabinetState, screen: Check): Hint[] {
  const operator = state.singlePlay ? [] : [OPERATOR_HINT];
  const yes = (action: string): Hint => ({ control: WHITE_KEYS, keyboard: 'Enter', action });

  if (screen.outcome) {
    return [
      yes('Go on'),
      { control: BLACK_KEYS, keyboard: 'Esc', action: 'Measure again' },
      ...operator,
    ];
  }
  return reusableReading(state, screen) ? [yes('Reuse the last result'), ...operator] : operator;
}

export function MonitorCheckScreen({
  state,
  screen,
}: {
  state: CabinetState;
  screen: Check;
}): JSX.Element {
  const { settings } = state;
  const reading = screen.outcome?.reading;

  return (
    <section class="stage service monitor-check" aria-label="Monitor check">
      <h1>Monitor check: {eraLabel(settings.era)}</h1>
      {reading && <Facts facts={resultFacts(settings, reading)} />}
      {reading &&
        monitorProblems(settings, reading).map(({ name, cause }) => (
          <p class="warning" key={name}>
            <b>{name}.</b> {cause}
          </p>
        ))}
      <Hints hints={hintsFor(state, screen)} />
    </section>
  );
}
