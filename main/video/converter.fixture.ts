import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { VideoCache } from './video-cache.ts';
import { VideoConverter } from './video-converter.ts';

interface Run {
  name: string;
  signal: AbortSignal;
  finish(): void;
  fail(error: Error): void;
}

/** A converter whose conversions and time-outs wait for the test. */
export function converterIn(folder: string) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const runs: PromiseWithResolvers<Run>[] = [];
  const slot = (index: number) => (runs[index] ??= Promise.withResolvers());
  let count = 0;

  const converter = new VideoConverter(
    new VideoCache(folder),
    (source, target, signal) =>
      new Promise((resolve, fail) => {
        signal.throwIfAborted();
        signal.addEventListener('abort', () => fail(signal.reason));
        const finish = () => resolve(writeFileSync(target, 'copy'));
        slot(count++).resolve({ name: basename(source), signal, finish, fail });
      }),
  );
  onTestFinished(async () => {
    vi.useRealTimers();
    await converter.close();
  });
  return { converter, run: (index: number) => slot(index).promise };
}
