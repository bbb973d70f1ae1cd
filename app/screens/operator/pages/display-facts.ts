// What some settings would mean on this cabinet's display.
import { forecastFacts } from '../../../model/era-facts.ts';
import { displayHzOf } from '../../../model/machine.ts';
import type { Model } from '../../../model/model.ts';
import type { Settings } from '../../../model/settings/settings.ts';
import { forecastDrift } from '../../../rules/drift/drift-forecast.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { fitsEra } from '../../../rules/timing/monitor-verdict.ts';
import { refreshModeOf } from '../../../rules/timing/timing-choice.ts';

export function driftFacts({ machine, reading }: Model, settings: Settings): Fact[] {
  const displayHz = displayHzOf(machine);
  return forecastFacts(forecastDrift(settings, displayHz, reading), displayHz);
}

export function isDisplayTooFast({ machine }: Model, settings: Settings): boolean {
  const displayHz = displayHzOf(machine);
  const isOnRealDisplay = settings.era !== 'modern' && settings.emulatedHz === null;
  return isOnRealDisplay && displayHz > refreshModeOf(settings) && !fitsEra(settings, displayHz);
}
