import type { ChartInfo } from '../chart/chart.ts';
import type { Slider } from '../input/cabinet-input.ts';
import { BLANK_TICKER, type Ticker } from '../lamps/ticker.ts';
import type { ControllerStatus } from '../mapping/controller-status.ts';
import type { Mappings } from '../mapping/mappings.ts';
import type { Profile } from '../mapping/profile.ts';
import type { OperatorScreen } from '../operator/operator-screen.ts';
import type { PlaySetup, PlaySide } from '../play/play-setup.ts';
import type { PlayResult } from '../play/result.ts';
import type { Settings } from '../settings/settings.ts';
import type { AudioStatus, OutputDevice } from '../sound/output.ts';
import type { MonitorCheckPlan, MonitorReading } from '../timing/monitor-check.ts';
import type { Song } from './song.ts';

/** All that the cabinet shows and decides by. The main process owns it; the renderer is a view. */
export interface CabinetState {
  readonly screen: Screen;
  readonly settings: Settings;
  readonly mappings: Mappings;
  readonly profiles: readonly Profile[];
  /** The devices whose mapping has been offered since they were plugged in. */
  readonly offered: readonly string[];
  readonly sliders: Readonly<Partial<Record<Slider, number>>>;
  readonly ticker: Ticker;
  /** Null until the song folders have been read. */
  readonly songs: readonly Song[] | null;
  readonly cursor: { readonly song: number; readonly chart: number };
  readonly autoplay: boolean;
  /** The one play that the command line asked for, after which the cabinet quits. */
  readonly errand: PlayRequest | null;
  /** The monitor check in force since this start. */
  readonly reading: MonitorReading | null;
  /** The latest monitor check of any start. */
  readonly savedReading: MonitorReading | null;
  readonly machine: Machine;
  readonly notices: readonly Notice[];
}

export type PlayRequest =
  | {
      readonly kind: 'chart';
      readonly path: string;
      readonly autoplay: boolean;
      /** The side whose key started it, for when the settings leave that open. */
      readonly side: PlaySide;
    }
  | { readonly kind: 'replay'; readonly path: string };

export type Screen =
  | { readonly name: 'boot'; readonly sinceUs: number | null }
  | MonitorCheckScreen
  | { readonly name: 'select'; readonly showsOptions: boolean }
  | LoadingScreen
  | { readonly name: 'play' }
  | ResultScreen
  | OperatorScreen;

export interface MonitorCheckScreen {
  readonly name: 'monitor-check';
  readonly plan: MonitorCheckPlan;
  /** Tells one run from the next. */
  readonly startedUs: number;
  readonly outcome: { readonly reading: MonitorReading; readonly goOnAtUs: number } | null;
  readonly returnTo: OperatorScreen | null;
}

export interface LoadingScreen {
  readonly name: 'loading';
  readonly info: ChartInfo | null;
  readonly coverUrl: string | null;
  /** From 0 to 1. */
  readonly progress: number;
}

export interface FinishedPlay {
  readonly info: ChartInfo;
  readonly coverUrl: string | null;
  readonly setup: PlaySetup;
  readonly result: PlayResult;
  readonly isReplay: boolean;
}

export interface ResultScreen extends FinishedPlay {
  readonly name: 'result';
  readonly sinceUs: number;
}

/** What the cabinet has found out about the computer that it runs on. */
export interface Machine {
  readonly audio: AudioStatus | null;
  readonly outputs: readonly OutputDevice[];
  readonly controllers: readonly ControllerStatus[];
  readonly displays: readonly { readonly id: number; readonly label: string }[];
  /** The rate that the system claims for the display, or 60 if it names none. */
  readonly nominalHz: number;
  readonly measuredHz: number | null;
  /** Null until the renderer is up. */
  readonly gpu: string | null;
  /** How long ago each thread last showed a sign of life. */
  readonly threads: readonly { readonly name: string; readonly silentUs: number }[];
  readonly underruns: number;
  readonly versions: string;
  readonly logFolder: string;
  /** Where layouts are exported to and imported from, and the files that were last seen there. */
  readonly mappingFolder: string;
  readonly mappingFiles: readonly string[];
}

export interface Notice {
  readonly text: string;
  readonly untilUs: number;
}

export const FALLBACK_HZ = 60;

export function initialState(
  start: Pick<CabinetState, 'settings' | 'mappings' | 'profiles' | 'savedReading' | 'errand'>,
  facts: Pick<Machine, 'versions' | 'logFolder' | 'mappingFolder'>,
): CabinetState {
  return {
    ...start,
    screen: { name: 'boot', sinceUs: null },
    offered: [],
    sliders: {},
    ticker: BLANK_TICKER,
    songs: start.errand ? [] : null,
    cursor: { song: 0, chart: 0 },
    autoplay: false,
    reading: start.settings.reuseMonitorCheck ? start.savedReading : null,
    notices: [],
    machine: {
      ...facts,
      audio: null,
      outputs: [],
      controllers: [],
      displays: [],
      nominalHz: FALLBACK_HZ,
      measuredHz: null,
      gpu: null,
      threads: [],
      underruns: 0,
      mappingFiles: [],
    },
  };
}

/** The best that is known of the display's refresh rate. */
export function displayHzOf({ machine }: CabinetState): number {
  return machine.measuredHz ?? machine.nominalHz;
}

export function withSettings(state: CabinetState, changes: Partial<Settings>): CabinetState {
  return { ...state, settings: { ...state.settings, ...changes } };
}
