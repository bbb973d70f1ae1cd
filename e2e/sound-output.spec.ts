import { test as base, expect } from '@playwright/test';
import { DEFAULT_OUTPUT, SOUND_SERVER } from '../app/devices/sound/output.ts';
import { t } from '../app/ui-text.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { findOnsetsUs, toneLevel } from './rigs/recording.ts';
import { SoundCard, type CardOptions } from './rigs/sound-card.ts';
import { SOUND_SERVERS } from './rigs/sound-servers.ts';
import { startSpeaker, type SpeakerProbe } from './rigs/speaker.ts';

const SECOND = 1_000_000;
const BEAT_US = 400_000;
const KEY_HZ = 660;
const MAX_OFFSET_US = 5000;
/** A calibration is set in whole milliseconds, and players feel about three. */
const MAX_SHIFT_US = 2000;
const DEVICE = { hostApi: SOUND_SERVER, name: 'cabinet' };

const test = base.extend<{ cardOptions: CardOptions; card: SoundCard; speaker: SpeakerProbe }>({
  cardOptions: [{}, { option: true }],
  card: async ({ cardOptions }, use) => {
    const card = await SoundCard.start(cardOptions);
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

async function levelAfter(
  card: SoundCard,
  hz: number,
  action: () => Promise<unknown>,
  sink?: string,
) {
  const recorder = await card.record(sink);
  const fromUs = monotonicClock();
  await action();
  await recorder.until(fromUs + SECOND);
  return toneLevel(await recorder.stop(), hz, { fromUs, toUs: fromUs + SECOND / 2 });
}

const tunedTo = (frames: number) => [{ ...DEVICE, frames, spareSeconds: 0, neededSeconds: 90 }];

for (const server of SOUND_SERVERS) {
  test.describe(`on ${server}`, () => {
    test.use({ cardOptions: { server } });

    test('menu sounds, presses and the background are heard, on the song clock @real-time', async ({
      card,
      speaker,
    }) => {
      await speaker.becomes({ driver: 'automatic', hostApi: SOUND_SERVER, fallback: null });
      expect(await levelAfter(card, 440, async () => {})).toBe(0);
      expect(await levelAfter(card, 440, () => speaker.call('cue', 'test-left'))).toBeGreaterThan(
        0.01,
      );

      await speaker.call('startSong', BEAT_US, KEY_HZ);
      expect(Math.abs(await beatOffsetUs(card, speaker))).toBeLessThan(MAX_OFFSET_US);
      expect(await levelAfter(card, KEY_HZ, () => speaker.call('press'))).toBeGreaterThan(0.05);
    });

    test('a change of buffer keeps a calibration @real-time @long', async ({ card, speaker }) => {
      const offsetsUs = [];
      for (const bufferFrames of [128, 256, 512]) {
        await speaker.call('setTunings', tunedTo(bufferFrames));
        await speaker.becomes({ bufferFrames });
        await speaker.call('startSong', BEAT_US, KEY_HZ);
        offsetsUs.push(await beatOffsetUs(card, speaker));
        await speaker.call('stopSong', 0);
      }
      console.log(`Offsets on ${server}, in microseconds: ${offsetsUs.map(Math.round).join(', ')}`);
      expect(Math.max(...offsetsUs) - Math.min(...offsetsUs)).toBeLessThan(MAX_SHIFT_US);
    });

    test('a gap in the server itself is seen', async ({ card, speaker }) => {
      await speaker.call('startSong', BEAT_US, KEY_HZ);
      const recorder = await card.record();
      await recorder.until((await speaker.call('originUs')) + SECOND);
      await recorder.stop();
      const underruns = async () => (await speaker.call('health')).underruns;
      const before = await underruns();

      await card.stall(80);
      await expect.poll(underruns).toBeGreaterThan(before);
    });

    test('a song follows a new default device, which has its own tuning afterwards', async ({
      card,
      speaker,
    }) => {
      await speaker.call('startSong', BEAT_US, KEY_HZ);
      await card.addDevice('headphones');
      await card.makeDefault('headphones');
      const press = () => speaker.call('press');
      await expect.poll(() => levelAfter(card, KEY_HZ, press, 'headphones')).toBeGreaterThan(0.05);

      await speaker.call('stopSong', 0);
      await speaker.becomes({ device: 'headphones', fallback: null });
      const cue = () => speaker.call('cue', 'test-left');
      expect(await levelAfter(card, 440, cue, 'headphones')).toBeGreaterThan(0.01);
    });
  });
}

for (const cardOptions of [{ rate: 44_100 }, { rate: 96_000, channels: 6 }]) {
  test.describe(`on a device of ${JSON.stringify(cardOptions)}`, () => {
    test.use({ cardOptions });

    test('the pitch and the time are right @real-time @long', async ({ card, speaker }) => {
      await speaker.call('startSong', BEAT_US, KEY_HZ);
      expect(Math.abs(await beatOffsetUs(card, speaker))).toBeLessThan(MAX_OFFSET_US);
      expect(await levelAfter(card, KEY_HZ, () => speaker.call('press'))).toBeGreaterThan(0.02);
    });
  });
}

test('the song goes on without the device, and returns with it in time @real-time @long', async ({
  card,
  speaker,
}) => {
  await speaker.call('startSong', BEAT_US, KEY_HZ);

  for (let loss = 0; loss < 5; loss++) {
    await card.unplug();
    await speaker.becomes({ state: 'silent' });
    await card.plug();
    await speaker.becomes({ state: 'playing' });
  }
  expect(Math.abs(await beatOffsetUs(card, speaker))).toBeLessThan(MAX_OFFSET_US);

  await card.unplug();
  await speaker.becomes({ state: 'silent' });
});

test('the default device stands in for an absent one @long', async ({ speaker }) => {
  expect(await speaker.call('listOutputs')).toContainEqual(DEVICE);

  await speaker.call('setOutput', {
    ...DEFAULT_OUTPUT,
    device: 'Unplugged DAC',
  });
  await speaker.becomes({
    state: 'playing',
    device: DEVICE.name,
    fallback: t`The chosen output is not there`,
  });
});
