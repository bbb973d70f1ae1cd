import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { COMMANDS } from '../../../app/devices/bio2/frames.ts';
import { inEnglish } from '../../../app/ui-text.fixture.ts';
import { Bio2Driver } from './bio2-driver.ts';
import { SimulatedBio2 } from './simulated-bio2.fixture.ts';

const WIRE_MS = 9;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function connect({ hasBeenUp = true, board = new SimulatedBio2() } = {}) {
  const [problems, inputs, breaks, arrived] = [[], [], [], []];
  let reader = Promise.withResolvers();

  const line = {
    async read() {
      while (arrived.length === 0) await (reader = Promise.withResolvers()).promise;
      return arrived.shift();
    },
    async write(bytes) {
      const reply = board.receive(bytes);
      setTimeout(() => reader.resolve(arrived.push(reply)), WIRE_MS);
    },
    setBreak: async (isHeld) => void breaks.push([Date.now(), isHeld]),
  };
  const driver = new Bio2Driver(line, {
    onInputs: (payload) => inputs.push(payload),
    onProblem: (problem) => problems.push(problem),
  });
  const running = driver.run(hasBeenUp);
  return {
    board,
    driver,
    running,
    problems,
    inputs,
    breaks,
    pull: (error) => reader.reject(error),
  };
}

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

describe('Bio2Driver', () => {
  it('resets a new board, brings it up and polls it', async () => {
    const { board, problems, inputs, breaks } = connect({ hasBeenUp: false });
    board.held.add('test');
    await wait(2650);
    expect(breaks.map(([atMs, isHeld]) => [atMs - breaks[0][0], isHeld])).toEqual([
      [0, true],
      [1450, false],
    ]);

    await wait(100);
    const { assignAddresses, version, start, init } = COMMANDS;
    expect(board.commands).toEqual([assignAddresses, version, start, init]);
    expect([problems, inputs.at(-1)[1]]).toEqual([[null], 0b1000]);
  });

  it('carries the lamps, and turns them off when it stops', async () => {
    const { board, driver, running } = connect();
    driver.outputs = new Uint8Array(48).with(36, 0x80);
    await wait(100);
    expect(board.lit).toEqual(['neon']);

    driver.stop();
    await Promise.all([running, wait(50)]);
    expect(board.lit).toEqual([]);
  });

  it('rides out a lost reply and a bad checksum with no fault', async () => {
    const { board, problems } = connect();
    await wait(100);
    const damages = [() => new Uint8Array(), (reply) => reply.with(-2, 1)];
    board.distort = (reply) => damages.pop()?.(reply) ?? reply;

    const { pollCount } = board;
    await wait(300);
    expect(board.pollCount).toBeGreaterThan(pollCount + 10);
    expect(problems).toEqual([null]);
  });

  it('brings a board that has lost its power up again within a second', async () => {
    const { board, problems } = connect();
    await wait(100);
    board.powerCycle();
    await wait(1000);
    expect(inEnglish(problems)).toEqual([null, expect.stringContaining('does not answer'), null]);
  });

  it('names a board of another kind, and never polls it', async () => {
    const board = Object.assign(new SimulatedBio2(), { product: 'ICCA' });
    const { problems } = connect({ board });
    await wait(5000);
    expect(inEnglish([problems[0], board.pollCount])).toEqual([expect.stringContaining('BI2A'), 0]);
  });

  it('ends when the port goes', async () => {
    const { running, pull } = connect();
    await wait(100);
    pull(new Error('gone'));
    await expect(running).rejects.toThrow('gone');
  });

  it('is back within five seconds of any noise', async () => {
    const noise = fc.array(fc.option(fc.uint8Array({ maxLength: 80 })), { maxLength: 60 });
    await fc.assert(
      fc.asyncProperty(noise, async (replacements) => {
        vi.clearAllTimers();
        const { board, problems, inputs } = connect();
        const left = [...replacements];
        board.distort = (reply) => left.pop() ?? reply;
        while (left.length > 0) await wait(100);

        board.held.add('p2.key7');
        await wait(5000);
        expect([problems.at(-1), inputs.at(-1)[44]]).toEqual([null, 0x80]);
      }),
      { seed: 2020, numRuns: 25 },
    );
  });
});
