import type { OutputType } from '../timing/eras.ts';
import { monitorCheckPlan, type MonitorReading } from '../timing/monitor-check.ts';
import { chartFramesPerSecond, engineHzOf } from '../timing/play-timing.ts';
import { outputTypeOf, playTimingOf, type TimingSettings } from '../timing/timing-choice.ts';
import { SimulatedDisplay } from './simulated-display.ts';

export const FORECAST_SECONDS = 120;

export interface DriftForecast {
  /** The rate at which frames will really come. */
  readonly frameHz: number;
  /** The rate that the engine will go by; null in modern timing. */
  readonly engineHz: number | null;
  readonly outputType: OutputType | null;
  /** After two minutes. Positive means that notes reach the line after their place in the music. */
  readonly driftMs: number;
}

/**
 * What some settings would do on a display that drops no frame. It goes by the real reading if that
 * holds for them, and otherwise by what their monitor check would find.
 */
export function forecastDrift(
  settings: TimingSettings,
  displayHz: number,
  realReading: MonitorReading | null,
): DriftForecast {
  const display = new SimulatedDisplay(settings, displayHz);
  const holds = realReading?.conditions === monitorCheckPlan(settings)?.conditions;
  const reading = holds ? realReading : display.check(settings);
  const timing = playTimingOf(settings, reading);
  const { frameHz } = display;

  if (timing.kind === 'modern') return { frameHz, engineHz: null, outputType: null, driftMs: 0 };
  return {
    frameHz,
    engineHz: engineHzOf(timing),
    outputType: outputTypeOf(settings, reading),
    driftMs: FORECAST_SECONDS * 1000 * (chartFramesPerSecond(timing) / frameHz - 1),
  };
}
