import { spawn } from 'node:child_process';
import { access, constants, stat } from 'node:fs/promises';
import { constants as system, setPriority } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { nullDevice } from '../../native-io/null-device.ts';

/** The BGA box of a full HD screen. */
const LONGEST_SIDE = 768;
const OUTPUT_BYTES = 256 * 2 ** 20;
const SOURCE_PIXELS = 4096 * 4096;
const COMPLAINT_CHARACTERS = 2000;

/** No playlist, script or pattern is among them, so a file cannot name another. */
const CONTAINERS = 'mpeg,mpegts,mpegvideo,m4v,avi,asf,mov,matroska,flv,ogg';

/** Some distributions build ffmpeg without the first. */
const ENCODERS = [
  ['libx264', '-preset', 'superfast', '-tune', 'fastdecode', '-crf', '23'],
  ['libvpx', '-deadline', 'realtime', '-cpu-used', '8', '-b:v', '2M'],
];

const fitted = (side: string): string =>
  `2*ceil(${side}*min(1,${LONGEST_SIDE}/max(iw,ih))/2-0.001)`;
const FILTERS = `setpts=PTS-STARTPTS,scale='${fitted('iw')}':'${fitted('ih')}',setsar=1`;

/** A relative entry of PATH is passed over, since it could lead into a song's folder. */
export async function findFfmpeg(searchPath = process.env['PATH'] ?? ''): Promise<string | null> {
  const name = process.platform === 'win32' ? 'ffmpeg.exe' : 'ffmpeg';
  for (const folder of searchPath.split(delimiter).filter(isAbsolute)) {
    const program = join(folder, name);
    try {
      await access(program, constants.X_OK);
      if ((await stat(program)).isFile()) return program;
    } catch {
      // It is not in this folder.
    }
  }
  return null;
}

export class NoFfmpegError extends UiError {}

/** Writes a small, silent copy that Chromium can play and seek in. ffmpeg has ended once it settles. */
export async function convertVideo(
  source: string,
  target: string,
  signal: AbortSignal,
): Promise<void> {
  const program = await findFfmpeg();
  if (program === null) throw new NoFfmpegError(t`ffmpeg is not installed`);

  let complaint: string | null = null;
  for (const encoder of ENCODERS) {
    signal.throwIfAborted();
    complaint = await run(program, argumentsFor(source, target, encoder), signal);
    signal.throwIfAborted();
    if (complaint === null) return;
    if (!/Unknown encoder|Unrecognized option/.test(complaint)) break;
  }
  throw new Error(`ffmpeg: ${complaint?.trim().split('\n').at(-1)}`);
}

function argumentsFor(source: string, target: string, encoder: readonly string[]): string[] {
  return [
    ...['-nostdin', '-loglevel', 'error', '-y'],
    ...['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS],
    ...['-max_pixels', String(SOURCE_PIXELS), '-i', `file:${source}`],
    ...['-map', '0:V:0', '-map_metadata', '-1', '-vf', FILTERS, '-pix_fmt', 'yuv420p'],
    // A seek decodes from the last key frame.
    ...['-codec:v', ...encoder, '-g', '30'],
    ...['-fs', String(OUTPUT_BYTES), '-f', 'matroska', `file:${target}`],
  ];
}

/** Gives null on success, or else the last that the program said. */
function run(program: string, args: string[], signal: AbortSignal): Promise<string | null> {
  const child = spawn(program, args, {
    stdio: [nullDevice(), nullDevice(), 'pipe'],
    signal,
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  try {
    if (child.pid) setPriority(child.pid, system.priority.PRIORITY_LOW);
  } catch {
    // It has ended already.
  }

  let said = '';
  const hear = (text: string): void => void (said = (said + text).slice(-COMPLAINT_CHARACTERS));
  child.stderr?.setEncoding('utf8').on('data', hear);
  return new Promise((resolve) => {
    child.on('error', ({ message }) => hear(message));
    child.on('close', (code) => resolve(code === 0 ? null : said || 'it was stopped'));
  });
}
