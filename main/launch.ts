import type { PlayRequest } from '../app/model/song-play.ts';
import type { Settings } from '../app/model/settings/settings.ts';

/** What a command that opens the window asks of it. */
export interface Launch {
  readonly dataFolder: string;
  readonly songFolders: readonly string[];
  readonly bio2Paths: readonly string[];
  readonly isKiosk: boolean;
  readonly singlePlay: PlayRequest | null;
  readonly skinFile: string | null;
  /** With this, that skin is checked, and no cabinet runs. */
  readonly skinCheck: { readonly pictureFile: string | null } | null;
  readonly era: Settings['era'] | null;
  readonly reportFile: string | null;
  readonly printsJson: boolean;
}

/** Opens the window, and resolves to the exit code once it has closed. */
export type OpenWindow = (launch: Launch) => Promise<number>;

const CHROMIUM_SWITCH =
  /^--(no-sandbox|inspect|(disable|enable|force|ignore|ozone|remote-debugging|use)-)/;

/** Chromium's own switches, such as `--ozone-platform=x11`, pass through the command line. */
export function splitArguments(args: readonly string[]): { own: string[]; chromium: string[] } {
  return {
    own: args.filter((arg) => !CHROMIUM_SWITCH.test(arg)),
    chromium: args.filter((arg) => CHROMIUM_SWITCH.test(arg)),
  };
}
