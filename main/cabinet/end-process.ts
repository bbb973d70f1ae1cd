import type { Worker } from 'node:worker_threads';
import { app } from 'electron';
import { log } from '../log.ts';
import { endsWithin } from '../threads/ends-within.ts';
import { stopThread } from '../threads/stop-thread.ts';

const THREADS_END_MS = 1000;
const LOG_END_MS = 500;
const EXIT_SECONDS = 3;

/**
 * Notes every thread from now on, and gives the function that ends the process. An orderly exit
 * joins each thread, and would wait for ever on one that is stuck in native code.
 */
export function prepareExit(): (exitCode: number) => Promise<void> {
  const threads = new Set<Worker>();
  process.on('worker', (thread) => threads.add(thread.once('exit', () => threads.delete(thread))));

  return async (exitCode) => {
    const flushLog = (): Promise<boolean> => endsWithin(LOG_END_MS, log.flush());
    try {
      const system = await systemCalls();
      const ended = Promise.all([...threads].map(stopThread));
      const haveEnded = await endsWithin(THREADS_END_MS, ended);
      if (!haveEnded) log.warn('A thread is stuck, so the process ends without it');
      if (!(await flushLog()) || !haveEnded) system.exitAtOnce(exitCode);
      system.killAfter?.(EXIT_SECONDS);
    } catch (error) {
      log.error(error);
      await flushLog();
    }
    app.exit(exitCode);
  };
}

interface SystemCalls {
  exitAtOnce(exitCode: number): void;
  /** The kernel keeps this timer, so it holds when no script runs any more. */
  killAfter?(seconds: number): void;
}

async function systemCalls(): Promise<SystemCalls> {
  const { default: koffi } = await import('koffi');
  if (process.platform !== 'win32') {
    const libc = koffi.load(null);
    return {
      exitAtOnce: libc.func('void _exit(int)'),
      killAfter: libc.func('unsigned int alarm(unsigned int)'),
    };
  }

  const thisProcess = -1;
  const terminate = koffi
    .load('kernel32.dll')
    .func('int __stdcall TerminateProcess(intptr_t, unsigned int)');
  return { exitAtOnce: (exitCode) => void terminate(thisProcess, exitCode) };
}
