// What Linux tells of priorities, and grants to an ordinary account. It needs no native module.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';

const OWN_THREAD = '/proc/thread-self';
/** Among the fields of `stat` that follow the name. It is 0 for an ordinary thread. */
const REAL_TIME_PRIORITY_FIELD = 37;

const RTKIT = 'org.freedesktop.RealtimeKit1';
const RTKIT_TIMEOUT_MS = 500;
const RAISED_NICENESS = -11;

/** Empty once the process or thread has ended. */
function orEmpty<Value>(read: () => Value[]): Value[] {
  try {
    return read();
  } catch {
    return [];
  }
}

export function isRealTimeThread(folder = OWN_THREAD): boolean {
  const fields = orEmpty(() =>
    readFileSync(`${folder}/stat`, 'utf8').replace(/.*\) /s, '').split(' '),
  );
  return Number(fields[REAL_TIME_PRIORITY_FIELD]) > 0;
}

/** Whether a program of that name has a real-time thread. */
export function runsInRealTime(program: string): boolean {
  return readdirSync('/proc')
    .filter(
      (pid) => orEmpty(() => readFileSync(`/proc/${pid}/comm`, 'utf8').split('\n'))[0] === program,
    )
    .flatMap((pid) =>
      orEmpty(() => readdirSync(`/proc/${pid}/task`)).map((id) => `/proc/${pid}/task/${id}`),
    )
    .some((folder) => isRealTimeThread(folder));
}

/** For the calling thread, and for none that it starts. */
function askRtkit(method: string, level: string): boolean {
  const ids = [process.pid, basename(readlinkSync(OWN_THREAD))].map((id) => `uint64:${id}`);
  const call = [`--dest=${RTKIT}`, `/${RTKIT.replaceAll('.', '/')}`, `${RTKIT}.${method}`];
  const args = ['--system', '--print-reply', ...call, ...ids, level];
  return spawnSync('dbus-send', args, { timeout: RTKIT_TIMEOUT_MS }).status === 0;
}

export function askRtkitForRealTime(priority: number): boolean {
  return askRtkit('MakeThreadRealtimeWithPID', `uint32:${priority}`);
}

export function askRtkitForLargerShare(): boolean {
  return askRtkit('MakeThreadHighPriorityWithPID', `int32:${RAISED_NICENESS}`);
}
