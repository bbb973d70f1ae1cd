import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { expect, it, onTestFinished } from 'vitest';
import { english } from '../../app/ui-text.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { ThreadPool, TOO_SLOW } from './thread-pool.ts';
import { ThreadStopped } from './thread.ts';

const SERVE_URL = new URL('../../native-io/threads/serve.ts', import.meta.url).href;
const SCRIPT = `import { readFileSync } from 'node:fs';
  import { threadId } from 'node:worker_threads';
  import { serve } from '${SERVE_URL}';
  serve({ calls: {
    id: () => threadId,
    fail() { throw Object.assign(new Error('no'), { cause: () => {} }); },
    crash: () => process.exit(1),
    spin() { for (;;); },
    read: (path) => readFileSync(path, 'utf8'),
  } });`;

function poolOf(options = {}) {
  const url = new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
  const pool = new ThreadPool({ url, name: 'test', mostThreads: 1, idleMs: 60_000, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

it('keeps a thread whose job throws, and replaces one that crashes', async () => {
  const pool = poolOf();
  const jobs = ['id', 'fail', 'id', 'crash', 'id'].map((name) => pool.call(name, []));
  const [first, failed, second, crashed, third] = await Promise.allSettled(jobs);

  expect(failed.reason.message).toBe('no');
  expect(second.value).toBe(first.value);
  expect(crashed.reason).toBeInstanceOf(ThreadStopped);
  expect(third.value).toBeGreaterThan(first.value);
});

it('stops a job that overruns, or that nobody wants any more', async () => {
  await expect(poolOf({ longestJobMs: 1 }).call('spin', [])).rejects.toThrow(english(TOO_SLOW));

  const pool = poolOf();
  const abort = new AbortController();
  await expect(pool.awaitSignOfLife()).rejects.toThrow();
  await pool.call('id', []);
  const spinning = pool.call('spin', [], { signal: abort.signal });
  await pool.awaitSignOfLife();
  abort.abort();
  await expect(spinning).rejects.toMatchObject({ name: 'AbortError' });
});

it.skipIf(process.platform === 'win32')(
  'loses one thread to a drive that hangs, and serves other drives meanwhile',
  async () => {
    // To open a pipe that nobody writes to blocks as such a drive does.
    const pipe = folderOf({})('pipe');
    execFileSync('mkfifo', [pipe]);
    const pool = poolOf();
    const abort = new AbortController();
    await pool.call('id', []);

    const hung = pool.call('read', [pipe], { signal: abort.signal, drive: 'A' });
    let hasAnswered = false;
    const waiting = pool.call('id', [], { drive: 'A' }).then(() => (hasAnswered = true));
    abort.abort();
    await expect(hung).rejects.toMatchObject({ name: 'AbortError' });
    await pool.call('id', [], { drive: 'B' });
    expect(hasAnswered).toBe(false);

    await writeFile(pipe, '');
    await waiting;
  },
);
