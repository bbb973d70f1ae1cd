import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SupervisedThread } from './supervised-thread.ts';
import { HANG_MS } from './watchdog.ts';

const CONTROL_URL = new URL('../../native-io/threads/stop-control.ts', import.meta.url).href;

/** Starts a child that would run for ever, tells its id, and hangs. */
const HANGING_THREAD = `import { spawn } from 'node:child_process';
  import { parentPort } from 'node:worker_threads';
  import { ownStopControl } from '${CONTROL_URL}';
  const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  ownStopControl.hold(child);
  parentPort.postMessage(child.pid);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'setTimeout'] }));
afterEach(() => void vi.useRealTimers());

test('a hung thread is replaced, its child is gone, and closing does not wait for one', async () => {
  let report = Promise.withResolvers<number>();
  const onStopped = vi.fn();
  const kill = vi.spyOn(process, 'kill');
  const thread = new SupervisedThread<object, string, number>({
    url: new URL(`data:text/javascript,${encodeURIComponent(HANGING_THREAD)}`),
    name: 'test',
    heartbeat: 'reported',
    onReport: (pid) => report.resolve(pid),
    onStopped,
  });

  const firstChild = await report.promise;
  report = Promise.withResolvers();
  thread.beat();
  vi.advanceTimersByTime(HANG_MS + 1);
  expect(onStopped).toHaveBeenCalledExactlyOnceWith('it no longer answered');
  expect(kill).toHaveBeenLastCalledWith(firstChild, 'SIGKILL');

  const secondChild = await report.promise;
  const closed = thread.close();
  vi.advanceTimersByTime(HANG_MS);
  await closed;
  expect(kill).toHaveBeenLastCalledWith(secondChild, 'SIGKILL');
  expect(thread.isRunning).toBe(false);
  expect(onStopped).toHaveBeenCalledOnce();

  // A zombie would still take the signal.
  vi.useRealTimers();
  for (const pid of [firstChild, secondChild]) {
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 10_000);
  }
});
