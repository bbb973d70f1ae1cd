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
import type { Settings } from './settings/settings.ts';

/** The cabinet that an era stands for. Versions 1 to 8 are not known in every part. */
export function hardwareFacts(settings: Settings): Fact[] {
  const era = eraOf(settings);
  if (!era) return [];

  const facts: [string, string | null][] = [
    ['PCB', era.pcb],
    ['IO board', era.ioBoard],
    ['Card reader', era.cardReader ?? 'none'],
    ['Monitor', era.monitor],
    ['Graphics', era.graphicsApi],
    ['Audio', era.audioApis.join(' or ')],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value] as const] : []));
}

/** How the engine behaves under some settings. */
export function engineFacts(settings: Settings): Fact[] {
  const resolution = resolutionOf(settings);
  const plan = monitorCheckPlan(settings);
  const minimumUs = eraMinimumFrameUs(settings);
  const resolutionFact: Fact = ['Resolution', resolution ? resolutionLabel(resolution) : 'Auto'];

  if (!eraOf(settings)) {
    return [['Judging', 'To the microsecond'], ['Sync', 'Follows the sound'], resolutionFact];
  }
  return [
    ['Judging', 'In whole frames'],
    ['Sync', 'At the start of a song only'],
    resolutionFact,
    ['Monitor check', plan ? `${plan.warmUpFrames + plan.frames} frames at boot` : 'none'],
    ['Minimum frame time', minimumUs > 0 ? `${minimumUs / 1000} ms` : 'none'],
  ];
}

export function forecastFacts(forecast: DriftForecast, displayHz: number): Fact[] {
  const { frameHz, engineHz, outputType, driftMs } = forecast;
  const typeName = outputType ? ` (${OUTPUT_TYPE_LABELS[outputType]})` : '';
  const facts: Fact[] = [['Measured rate', hzLabel(displayHz)]];

  if (Math.abs(frameHz - displayHz) > 0.001) facts.push(['Frames come at', hzLabel(frameHz)]);
  if (engineHz !== null) facts.push(['Rate in use', hzLabel(engineHz) + typeName]);
  facts.push(['Drift after 2 minutes', driftLabel(driftMs)]);
  return facts;
}

function driftLabel(driftMs: number): string {
  if (Math.round(driftMs) === 0) return 'none';
  const size =
    Math.abs(driftMs) < 10_000 ? signedMsLabel(driftMs) : `${(driftMs / 1000).toFixed(1)} s`;
  return `${size}, notes ${driftMs > 0 ? 'late' : 'early'}`;
}
