import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { errorCodeOf } from '../storage/text-file.ts';
import {
  parseDisplaysProfile,
  parseVideoControllers,
  parseWlrRandr,
  parseXrandr,
  type Screen,
} from './screens.ts';

export type WindowSystem = 'x11' | 'wayland' | 'windows' | 'macos';

export interface DisplaySurvey {
  readonly system: WindowSystem;
  readonly isReachable: boolean;
  readonly screens: readonly Screen[];
  /** Why the system could not be asked, if so. */
  readonly obstacle: string | null;
}

/** Resolves to what a program prints. */
type RunTool = (command: string, args: readonly string[]) => Promise<string>;

interface Tool {
  readonly command: string;
  readonly args: readonly string[];
  parse(output: string): Screen[];
}

const TOOL_TIMEOUT_MS = 10_000;

const LIST_VIDEO_CONTROLLERS =
  "Get-CimInstance Win32_VideoController | ForEach-Object { '{0} {1} {2}|{3}' -f " +
  '$_.CurrentHorizontalResolution, $_.CurrentVerticalResolution, $_.CurrentRefreshRate, $_.Name }';

const TOOLS: Readonly<Record<WindowSystem, Tool>> = {
  // Without --current, xrandr probes the hardware, which can freeze a running game.
  x11: { command: 'xrandr', args: ['--current', '--verbose'], parse: parseXrandr },
  wayland: { command: 'wlr-randr', args: [], parse: parseWlrRandr },
  windows: {
    command: 'powershell.exe',
    args: ['-NoProfile', '-NonInteractive', '-Command', LIST_VIDEO_CONTROLLERS],
    parse: parseVideoControllers,
  },
  macos: {
    command: 'system_profiler',
    args: ['-json', 'SPDisplaysDataType'],
    parse: parseDisplaysProfile,
  },
};

const NO_CONNECTION = /can't open display|failed to connect to display/i;

export function windowSystemOf(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): WindowSystem {
  if (platform === 'win32') return 'windows';
  if (platform === 'darwin') return 'macos';
  // Beside Wayland, xrandr sees only the modes that XWayland makes up.
  return env['WAYLAND_DISPLAY'] ? 'wayland' : 'x11';
}

export const runTool: RunTool = async (command, args) => {
  const options = { timeout: TOOL_TIMEOUT_MS, windowsHide: true };
  return (await promisify(execFile)(command, args, options)).stdout;
};

/** Asks the system which screens are on, and changes nothing. */
export async function surveyDisplay(
  system: WindowSystem,
  hasDisplay: boolean,
  run: RunTool,
): Promise<DisplaySurvey> {
  const survey = { system, isReachable: hasDisplay, screens: [], obstacle: null };
  if (!hasDisplay) return survey;

  const tool = TOOLS[system];
  try {
    return { ...survey, screens: tool.parse(await run(tool.command, tool.args)) };
  } catch (error) {
    const cause = errorCodeOf(error) === 'ENOENT' ? 'is not installed' : 'gave no answer';
    const isReachable = !NO_CONNECTION.test(String(error));
    return { ...survey, isReachable, obstacle: `${tool.command} ${cause}` };
  }
}
