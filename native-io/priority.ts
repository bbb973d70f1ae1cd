import { constants, setPriority } from 'node:os';
import koffi from 'koffi';
import { askRtkitForLargerShare, askRtkitForRealTime } from './linux-scheduling.ts';

export type UrgentWork = 'audio' | 'input';

/** How a thread is scheduled: ahead of all ordinary work, with a larger share, or like the rest. */
export type Priority = 'real-time' | 'raised' | 'ordinary';

const SCHED_RR = 2;
/** Above every ordinary thread, and below sound servers and the kernel's interrupt threads. */
const REAL_TIME_PRIORITIES = { audio: 5, input: 4 } as const;

const RLIMIT_RTTIME = 15;
/** rtkit's condition: the process ends if a real-time thread works this long without a pause. */
const MOST_BUSY_US = 200_000;

/** Tasks of the Multimedia Class Scheduler. */
const WINDOWS_TASKS = { audio: 'Pro Audio', input: 'Games' } as const;
const THREAD_PRIORITY_HIGHEST = 2;
const TIMER_PERIOD_MS = 1;

const QOS_CLASS_USER_INTERACTIVE = 0x21;

/** Asks the most for the calling thread, and tells what the system has granted. */
export function raisePriority(work: UrgentWork): Priority {
  if (process.platform === 'win32') return raiseOnWindows(work);
  return process.platform === 'darwin' ? raiseOnMacOs() : raiseOnLinux(work);
}

/** Whatever the thread goes on to start inherits it, unless it came from rtkit. */
function raiseOnLinux(work: UrgentWork): Priority {
  const libc = koffi.load(null);
  const priority = REAL_TIME_PRIORITIES[work];
  const setScheduler = libc.func('int sched_setscheduler(int, int, const int *)');
  if (setScheduler(0, SCHED_RR, [priority]) === 0) return 'real-time';

  // The IO thread sets a whole chart up in one go, which a slow machine may not do in that time.
  if (work === 'audio') {
    const setLimit = libc.func('int setrlimit(int, const unsigned long *)');
    setLimit(RLIMIT_RTTIME, [MOST_BUSY_US, MOST_BUSY_US]);
    if (askRtkitForRealTime(priority)) return 'real-time';
  }

  try {
    setPriority(constants.priority.PRIORITY_HIGH);
    return 'raised';
  } catch {
    return askRtkitForLargerShare() ? 'raised' : 'ordinary';
  }
}

function raiseOnWindows(work: UrgentWork): Priority {
  // A blocking WASAPI write polls, and its sleeps would otherwise last 15.6 ms.
  koffi.load('winmm.dll').func('uint __stdcall timeBeginPeriod(uint)')(TIMER_PERIOD_MS);

  const joinTask = koffi
    .load('avrt.dll')
    .func('void * __stdcall AvSetMmThreadCharacteristicsW(const char16_t *, _Inout_ uint32_t *)');
  if (joinTask(WINDOWS_TASKS[work], [0])) return 'real-time';

  const kernel = koffi.load('kernel32.dll');
  const thread: unknown = kernel.func('void * __stdcall GetCurrentThread()')();
  const setThreadPriority = kernel.func('int __stdcall SetThreadPriority(void *, int)');
  return setThreadPriority(thread, THREAD_PRIORITY_HIGHEST) ? 'raised' : 'ordinary';
}

function raiseOnMacOs(): Priority {
  const setClass = koffi.load(null).func('int pthread_set_qos_class_self_np(uint, int)');
  return setClass(QOS_CLASS_USER_INTERACTIVE, 0) === 0 ? 'raised' : 'ordinary';
}
