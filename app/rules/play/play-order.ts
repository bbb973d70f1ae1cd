import type { Side } from '../chart/lanes.ts';
import type { ArrangedChart } from './arrangement.ts';
import type { LogEntry } from './input-log.ts';
import type { Pace } from './pacemaker.ts';
import type { PlaySetup } from './play-setup.ts';
import type { PressMark } from './press-marks.ts';

/** What the IO thread and the renderer are both given to run one player's play. */
export interface PlayOrder {
  /** As played. */
  readonly chart: ArrangedChart;
  readonly setup: PlaySetup;
  readonly isReplay: boolean;
  /** The side whose controls play it, where two play. Null is both. */
  readonly controls: Side | null;
  readonly pace: Pace | null;
  /** The song time at which it begins. That is before 0, for the first notes to come down. */
  readonly startUs: number;
  /** With this, it stands still at its start, and is only shown. */
  readonly isHeld: boolean;
  /** How much song time passes in a unit of real time. It is below 1 in a replay that is slowed down. */
  readonly speed: number;
  readonly marks: readonly PressMark[];
  /** What the stages of a course have built up before it. */
  readonly comboBefore: number;
  /** When the last sound has died away. */
  readonly songEndUs: number;
  /** An era steps on a virtual refresh of this rate; with null, on presented frames. */
  readonly emulatedHz: number | null;
  readonly offsets: Offsets;
}

/** How late each part of the cabinet is, beyond what the system reports. */
export interface Offsets {
  readonly audioUs: number;
  readonly pictureUs: number;
  /** The player's own. */
  readonly judgeUs: number;
  readonly inputUsByDevice: Readonly<Record<string, number>>;
}

/** What the log has gained since the update before. */
export interface LogUpdate {
  readonly entries: readonly LogEntry[];
  readonly watermarkUs: number;
  /** The monotonic time at which song time 0 is heard. */
  readonly originUs: number;
}

/** The step of an emulated display that is current at a song time. */
export function emulatedStep(emulatedHz: number, songUs: number): number {
  return Math.floor((songUs * emulatedHz) / 1_000_000);
}
