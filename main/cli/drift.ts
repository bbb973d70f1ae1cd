import { hzLabel, OUTPUT_TYPE_LABELS } from '../../app/rules/labels/labels.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../app/model/settings/settings.ts';
import { runDriftTrial } from '../../app/rules/drift/drift-trial.ts';

export interface DriftOptions {
  readonly era: Settings['era'];
  readonly display: number;
  readonly outputType: Settings['outputType'];
  readonly at: number;
  readonly refreshMode?: '60' | '120';
  readonly correct?: boolean;
  readonly json?: boolean;
}

/** Halfway between the two refresh modes. */
const FAST_DISPLAY_HZ = 90;

export function runDrift(options: DriftOptions): number {
  const { era, display, at, json } = options;
  const isFast = options.refreshMode ? options.refreshMode === '120' : display > FAST_DISPLAY_HZ;
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    era,
    outputType: options.outputType,
    refreshMode: isFast ? 120 : 60,
    correctToMeasuredRate: options.correct ?? false,
  };

  const trial = runDriftTrial(settings, display, Math.round(at * 1e6));
  if (json) {
    console.log(JSON.stringify({ era, displayHz: display, atSeconds: at, ...trial }));
    return 0;
  }

  const { engineHz, frameHz, outputType, driftMs } = trial;
  const asType = outputType ? `, as ${OUTPUT_TYPE_LABELS[outputType]}` : '';
  const direction = driftMs === 0 ? '' : ` (notes are ${driftMs > 0 ? 'late' : 'early'})`;
  console.log(
    `Frames come at ${hzLabel(frameHz)}; the engine goes by ${hzLabel(engineHz)}${asType}.`,
  );
  console.log(`Drift at ${at} s: ${driftMs.toFixed(1)} ms${direction}.`);
  return 0;
}
