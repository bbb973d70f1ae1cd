import type { UiText } from '../../ui-text.ts';
import { eraLabel, OUTPUT_TYPE_LABELS } from '../labels/labels.ts';
import { ERAS, type Era } from '../timing/eras.ts';
import type { TimingSettings } from '../timing/timing-choice.ts';
import { forecastDrift } from './drift-forecast.ts';

export interface EraDrift {
  readonly label: UiText;
  /** After two minutes. */
  readonly driftMs: number;
}

/** Whether two versions keep time alike, whatever else differs. */
function keepTimeAlike(a: Era, b: Era): boolean {
  return a.frameTime === b.frameTime && a.has120HzMode === b.has120HzMode;
}

/** The drift of every era on one real display, uncorrected. Versions that agree share a row. */
export function driftOfEveryEra(current: TimingSettings, displayHz: number): EraDrift[] {
  const rows: { first: Era; last: Era; suffix: string; driftMs: number }[] = [];
  const base: TimingSettings = { ...current, correctToMeasuredRate: false, emulatedHz: null };

  for (const era of ERAS) {
    for (const outputType of era.hasOutputTypeOption
      ? (['s-video', 'vga'] as const)
      : (['auto'] as const)) {
      const { driftMs } = forecastDrift({ ...base, era: era.version, outputType }, displayHz, null);
      const suffix = outputType === 'auto' ? '' : ` ${OUTPUT_TYPE_LABELS[outputType]}`;
      const row = rows.find(
        (other) =>
          keepTimeAlike(other.first, era) &&
          other.suffix === suffix &&
          Math.abs(other.driftMs - driftMs) < 1,
      );
      if (row) row.last = era;
      else rows.push({ first: era, last: era, suffix, driftMs });
    }
  }

  const modern = forecastDrift({ ...base, era: 'modern' }, displayHz, null);
  return [
    ...rows.map(({ first, last, suffix, driftMs }) => ({
      label: `${first.version}${last === first ? '' : `-${last.version}`}${suffix}`,
      driftMs,
    })),
    { label: eraLabel('modern'), driftMs: modern.driftMs },
  ];
}
