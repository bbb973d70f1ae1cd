import { constants, setPriority } from 'node:os';

const SCHED_RR = 2;
/** Above every ordinary thread, and below sound servers and the kernel's interrupt threads. */
const REAL_TIME_PRIORITY = 5;

/**
 * On Linux this raises the calling thread and whatever it goes on to start; elsewhere, the process.
 */
export function raisePriority(): void {
  try {
    setPriority(constants.priority.PRIORITY_HIGH);
  } catch {
    // Most accounts may not, and sound plays all the same.
  }
}

/** The same for real-time scheduling, which Linux refuses unless the account has an `rtprio`. */
export async function askForRealTime(): Promise<void> {
  if (process.platform !== 'linux') return;
  const { default: koffi } = await import('koffi');
  const setScheduler = koffi.load(null).func('int sched_setscheduler(int, int, const int *)');
  setScheduler(0, SCHED_RR, [REAL_TIME_PRIORITY]);
}
