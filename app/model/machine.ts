import type { ControllerStatus } from '../devices/mapping/controller-status.ts';
import type { AudioStatus, OutputDevice } from '../devices/sound/output.ts';
import type { Language } from '../languages.ts';
import { USUAL_DISPLAY, type DisplayClaim } from '../rules/timing/pacing.ts';
import type { ListedSkin } from '../skin/look-order.ts';
import type { UiText } from '../ui-text.ts';

/** What the cabinet has found out about the computer that it runs on. */
export interface Machine extends DisplayClaim {
  readonly audio: AudioStatus | null;
  readonly outputs: readonly OutputDevice[];
  readonly controllers: readonly ControllerStatus[];
  readonly displays: readonly { readonly id: number; readonly label: string }[];
  readonly measuredHz: number | null;
  /** Null until the renderer is up. */
  readonly gpu: string | null;
  readonly isKiosk: boolean;
  /** Until the guide has been offered, on a data folder that has no settings and no profile. */
  readonly isFirstStart: boolean;
  readonly versions: string;
  readonly systemLanguage: Language;
  readonly logFolder: string;
  /** Where layouts are exported to and imported from. */
  readonly mappingFolder: string;
  /** These two are filled in while somebody looks. */
  readonly skinPackages: readonly string[];
  readonly skins: readonly ListedSkin[];
  /** Local time. */
  readonly minuteOfDay: number;
  /** Why coins and scores cannot be saved, if they cannot. */
  readonly storageProblem: UiText | null;
  /** What was lost from damaged files, until the operator dismisses it. */
  readonly damage: readonly UiText[];
  /** Why each cannot listen or send, if it cannot. */
  readonly phoneProblem: UiText | null;
  readonly spiceProblem: UiText | null;
  readonly stripProblem: UiText | null;
  /** Null while no score server is set, or it has not been tried yet. */
  readonly server: { readonly problem: UiText | null; readonly waiting: number } | null;
}

/** What is only measured while somebody looks. */
export interface Health {
  /** How long ago each thread last showed a sign of life. */
  readonly threads: readonly { readonly name: UiText; readonly silentUs: number }[];
  readonly underruns: number;
  /** Of the controller that sends the most. */
  readonly reportsPerSecond: number;
}

/** One folder of the disk, for the operator to browse. */
export interface Listing {
  readonly path: string;
  /** Drives, USB sticks and the usual folders, where a chooser opens and at the top of a drive. */
  readonly places?: readonly { readonly name: UiText; readonly path: string }[] | undefined;
  readonly entries: readonly {
    readonly name: string;
    readonly path: string;
    readonly isFolder: boolean;
  }[];
}

export function newMachine(
  facts: Pick<
    Machine,
    | 'versions'
    | 'systemLanguage'
    | 'logFolder'
    | 'mappingFolder'
    | 'minuteOfDay'
    | 'isKiosk'
    | 'isFirstStart'
  >,
): Machine {
  return {
    ...facts,
    ...USUAL_DISPLAY,
    audio: null,
    outputs: [],
    controllers: [],
    displays: [],
    measuredHz: null,
    gpu: null,
    storageProblem: null,
    damage: [],
    skinPackages: [],
    skins: [],
    phoneProblem: null,
    spiceProblem: null,
    stripProblem: null,
    server: null,
  };
}

/** The best that is known of the display's refresh rate. */
export function displayHzOf({ measuredHz, nominalHz }: Machine): number {
  return measuredHz ?? nominalHz;
}
