import { expect, it, vi } from 'vitest';
import { EffectRunner } from './effects.ts';

function started(handler) {
  const reply = { onAnswer: vi.fn(), onFailure: vi.fn(), onNews: vi.fn() };
  const runner = new EffectRunner({ loadSong: handler });
  return { runner, reply, cancel: runner.start('loadSong', 'request', reply) };
}

it('passes on news and the answer, after which a cancel does nothing', async () => {
  let job;
  const { reply, cancel } = started((request, given) => {
    (job = given).tell('news');
    return `answer to ${request}`;
  });

  await vi.waitFor(() => expect(reply.onAnswer).toHaveBeenCalledWith('answer to request'));
  expect(reply.onNews).toHaveBeenCalledWith('news');
  cancel();
  expect(job.signal.aborted).toBe(false);
});

it('makes a failure of a handler that throws at once', async () => {
  const { reply } = started(() => {
    throw new Error('broken');
  });
  await vi.waitFor(() => expect(reply.onFailure).toHaveBeenCalledWith('broken'));
});

it.each(['cancel', 'stop'])('aborts on %s, and gives no answer', async (way) => {
  const aborted = Promise.withResolvers();
  const { runner, reply, cancel } = started((_, { signal }) => {
    signal.addEventListener('abort', aborted.resolve);
    return aborted.promise;
  });

  if (way === 'stop') runner.stop();
  else cancel();
  await aborted.promise;
  await new Promise(setImmediate);
  expect([reply.onAnswer.mock.calls, reply.onFailure.mock.calls]).toEqual([[], []]);
});
