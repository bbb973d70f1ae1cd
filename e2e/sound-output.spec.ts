import { fork } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import { type AudioStatus, DEFAULT_OUTPUT } from '../app/sound/output.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { findOnsetsUs, toneLevel } from './rigs/recording.ts';
import { SoundCard } from './rigs/sound-card.ts';
import type { SpeakerActions } from './rigs/speaker-probe.ts';

const SECOND = 1_000_000;
const BEAT_US = 400_000;
const KEY_HZ = 660;
/** The device's own latency is assumed, not reported, which leaves a constant offset. */
const MAX_OFFSET_US = 15_000;

async function startSpeaker(card: SoundCard) {
  const child = fork(new URL('rigs/speaker-probe.ts', import.meta.url), {
    execPath: await ensureElectron(),
    execArgv: [],
    env: { ...process.env, ...card.env, ELECTRON_RUN_AS_NODE: '1', FORCE_COLOR: undefined },
    silent: true,
  });
  const closed = Promise.all([
    once(child, 'exit'),
    child.stdout!.toArray(),
    child.stderr!.toArray(),
  ]);

  let status: AudioStatus | undefined;
  const answers: ((result: unknown) => void)[] = [];
  child.on('message', (message: { status?: AudioStatus; result?: unknown }) => {
    if (message.status) status = message.status;
    else answers.shift()!(message.result);
  });

  return {
    becomes: (expected: Partial<AudioStatus>) => expect.poll(() => status).toMatchObject(expected),
    call<Action extends keyof SpeakerActions>(
      action: Action,
      ...args: Parameters<SpeakerActions[Action]>
    ) {
      child.send({ action, args });
      return new Promise<Awaited<ReturnType<SpeakerActions[Action]>>>((answer) =>
        answers.push(answer),
      );
    },
    /** Whatever befell the device, the process exits by itself and has printed nothing. */
    async close() {
      child.disconnect();
      const [exit, ...printed] = await closed;
      expect({ exit, printed: printed.join('') }).toEqual({ exit: [0, null], printed: '' });
    },
  };
}

type SpeakerProbe = Awaited<ReturnType<typeof startSpeaker>>;

const test = base.extend<{ card: SoundCard; speaker: SpeakerProbe }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  card: async ({}, use) => {
    const card = await SoundCard.start();
    await use(card);
    await card.close();
  },
  speaker: async ({ card }, use) => {
    const speaker = await startSpeaker(card);
    await speaker.becomes({ state: 'playing' });
    await use(speaker);
    await speaker.close();
  },
});

/** The median of how late the next beats are heard, each against the song clock of its moment. */
async function beatOffsetUs(card: SoundCard, speaker: SpeakerProbe) {
  const recorder = await card.record();
  const firstBeat = Math.ceil((monotonicClock() - (await speaker.call('originUs'))) / BEAT_US) + 1;

  const dueUs: number[] = [];
  for (let beat = firstBeat; beat < firstBeat + 11; beat++) {
    await recorder.until((await speaker.call('originUs')) + beat * BEAT_US);
    dueUs.push((await speaker.call('originUs')) + beat * BEAT_US);
  }
  await recorder.until(monotonicClock() + BEAT_US);

  const onsetsUs = findOnsetsUs(await recorder.stop());
  const offsetsUs = dueUs.map(
    (timeUs) => (onsetsUs.find((onsetUs) => onsetUs > timeUs - BEAT_US / 2) ?? Infinity) - timeUs,
  );
  return offsetsUs.sort((a, b) => a - b)[5];
}

async function levelAfter(card: SoundCard, hz: number, action: () => Promise<unknown>) {
  const recorder = await card.record();
  const fromUs = monotonicClock();
  await action();
  await recorder.until(fromUs + SECOND);
  return toneLevel(await recorder.stop(), hz, { fromUs, toUs: fromUs + SECOND / 2 });
}

test('menu sounds, presses and the background are heard, on the song clock', async ({
  card,
  speaker,
}) => {
  expect(await levelAfter(card, 440, async () => {})).toBe(0);
  expect(await levelAfter(card, 440, () => speaker.call('cue', 'test-left'))).toBeGreaterThan(0.01);

  await speaker.call('startSong', BEAT_US, KEY_HZ);
  expect(Math.abs(await beatOffsetUs(card, speaker))).toBeLessThan(MAX_OFFSET_US);
  expect(await levelAfter(card, KEY_HZ, () => speaker.call('press'))).toBeGreaterThan(0.05);
});

test('the song goes on without the device, and returns with it in time @long', async ({
  card,
  speaker,
}) => {
  await speaker.call('startSong', BEAT_US, KEY_HZ);

  // Once more than libuv has threads, since each loss leaves a write that never returns.
  for (let loss = 0; loss < 5; loss++) {
    await card.unplug();
    await speaker.becomes({ state: 'silent', reason: 'No sound device was found' });
    await card.plug();
    await speaker.becomes({ state: 'playing' });
  }
  expect(Math.abs(await beatOffsetUs(card, speaker))).toBeLessThan(MAX_OFFSET_US);

  await card.unplug();
  await speaker.becomes({ state: 'silent' });
});

test('the default device stands in for an absent one @long', async ({ speaker }) => {
  expect(await speaker.call('listOutputs')).toContainEqual({ hostApi: 'ALSA', name: 'default' });

  await speaker.call('setOutput', {
    ...DEFAULT_OUTPUT,
    hostApi: 'ALSA',
    device: 'Unplugged DAC',
    bufferFrames: 256,
  });
  await speaker.becomes({
    state: 'playing',
    device: 'default',
    bufferFrames: 256,
    fallback: 'The chosen output is not there',
  });
});
