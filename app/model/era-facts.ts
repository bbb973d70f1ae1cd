import type { DriftForecast } from '../rules/drift/drift-forecast.ts';
import {
  hzLabel,
  OUTPUT_TYPE_LABELS,
  resolutionLabel,
  signedMsLabel,
  type Fact,
} from '../rules/labels/labels.ts';
import { monitorCheckPlan } from '../rules/timing/monitor-check.ts';
import { eraMinimumFrameUs, eraOf, resolutionOf } from '../rules/timing/timing-choice.ts';
import { anyOf, t, type UiText } from '../ui-text.ts';
import type { Settings } from './settings/settings.ts';

/** The cabinet that an era stands for. Versions 1 to 8 are not known in every part. */
export function hardwareFacts(settings: Settings): Fact[] {
  const era = eraOf(settings);
  if (!era) return [];

  const facts: [UiText, UiText | null][] = [
    ['PCB', era.pcb],
    [t`IO board`, era.ioBoard],
    [t`Card reader`, era.cardReader ?? t`none`],
    [t`Monitor`, era.monitor],
    [t`Graphics`, era.graphicsApi],
    [t`Audio`, anyOf(era.audioApis)],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value] as const] : []));
}

/** How the engine behaves under some settings. */
export function engineFacts(settings: Settings): Fact[] {
  const resolution = resolutionOf(settings);
  const plan = monitorCheckPlan(settings);
  const minimumUs = eraMinimumFrameUs(settings);
  const resolutionFact: Fact = [t`Resolution`, resolution ? resolutionLabel(resolution) : t`Auto`];

  if (!eraOf(settings)) {
    return [[t`Judging`, t`To the microsecond`], [t`Sync`, t`Follows the sound`], resolutionFact];
  }
  return [
    [t`Judging`, t`In whole frames`],
    [t`Sync`, t`At the start of a song only`],
    resolutionFact,
    [t`Monitor check`, plan ? t`${plan.warmUpFrames + plan.frames} frames at boot` : t`none`],
    [t`Minimum frame time`, minimumUs > 0 ? `${minimumUs / 1000} ms` : t`none`],
  ];
}

export function forecastFacts(forecast: DriftForecast, displayHz: number): Fact[] {
  const { frameHz, engineHz, outputType, driftMs } = forecast;
  const typeName = outputType ? ` (${OUTPUT_TYPE_LABELS[outputType]})` : '';
  const facts: Fact[] = [[t`Measured rate`, hzLabel(displayHz)]];

  if (Math.abs(frameHz - displayHz) > 0.001) facts.push([t`Frames come at`, hzLabel(frameHz)]);
  if (engineHz !== null) facts.push([t`Rate in use`, hzLabel(engineHz) + typeName]);
  facts.push([t`Drift after 2 minutes`, driftLabel(driftMs)]);
  return facts;
}

function driftLabel(driftMs: number): UiText {
  if (Math.round(driftMs) === 0) return t`none`;
  const size =
    Math.abs(driftMs) < 10_000 ? signedMsLabel(driftMs) : `${(driftMs / 1000).toFixed(1)} s`;
  return driftMs > 0 ? t`${size}, notes late` : t`${size}, notes early`;
}
