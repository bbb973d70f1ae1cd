import { DEFAULT_SETTINGS, type Settings } from '../../model/settings/settings.ts';
import { MonitorCheck, monitorCheckPlan, type MonitorReading } from './monitor-check.ts';

export function settingsOf(era: Settings['era'], changes: Partial<Settings> = {}): Settings {
  return { ...DEFAULT_SETTINGS, era, ...changes };
}

export function versions(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Runs the monitor check of some settings on frames whose lengths are given one by one. */
export function readingOf(settings: Settings, frameUs: (frame: number) => number): MonitorReading {
  const check = new MonitorCheck(monitorCheckPlan(settings));
  for (let frame = 0, nowUs = 0; !check.reading; nowUs += frameUs(frame++)) {
    check.frame(Math.round(nowUs));
  }
  return check.reading;
}
