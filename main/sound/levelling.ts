// Brings every song to one loudness.
import type { SoundCue } from '../../app/rules/chart/chart.ts';
import { packBackground } from '../../native-io/audio/song-track.ts';
import type { SoundBank } from '../../native-io/audio/sound-bank.ts';
import { frameAt } from '../../native-io/audio/stream/frames.ts';
import { log } from '../log.ts';
import { mixLength } from './offline-mix.ts';
import type { Decoders } from './song-sounds.ts';

const TARGET_LUFS = -18;
const MOST_BOOST_DB = 20;
/** Many a song is published with a few of its sounds missing. */
const MOST_LACKING_SHARE = 0.1;
const LONGEST_MEASURED_US = 600_000_000;

function gainAt(lufs: number | null): number {
  return lufs === null ? 1 : 10 ** (Math.min(TARGET_LUFS - lufs, MOST_BOOST_DB) / 20);
}

/** For a song that has not been measured yet: most are mastered about this loud. */
export const USUAL_GAIN = gainAt(-11);

export interface Mix {
  readonly bank: SoundBank;
  readonly cues: readonly SoundCue[];
  readonly fromUs?: number;
  readonly lengthUs?: number;
}

function measure(
  decoders: Decoders,
  { bank, cues, fromUs = 0, lengthUs = LONGEST_MEASURED_US }: Mix,
): Promise<number | null> {
  const toFrame = Math.min(mixLength(bank, cues), frameAt(fromUs + lengthUs));
  return decoders.call('measureLoudness', [bank, packBackground(cues), frameAt(fromUs), toFrame]);
}

export async function gainOfMix(decoders: Decoders, mix: Mix): Promise<number> {
  return gainAt(await measure(decoders, mix));
}

interface LoudnessStore {
  loudnessOf(sha256: string): Promise<number | null>;
  keepLoudness(sha256: string, lufs: number): Promise<void>;
}

/** Each chart is measured once. One that lacks sounds is not whole, and is measured again next time. */
export async function gainOfChart(
  sha256: string,
  mixOf: () => Promise<Mix>,
  decoders: Decoders,
  store: LoudnessStore,
): Promise<number> {
  const known = await store.loudnessOf(sha256).catch(() => null);
  if (known !== null) return gainAt(known);

  const mix = await mixOf();
  const lufs = await measure(decoders, mix);
  const lackingCount = mix.bank.frames.filter((frames) => frames === 0).length;
  if (lufs !== null && lackingCount <= MOST_LACKING_SHARE * mix.bank.frames.length)
    store.keepLoudness(sha256, lufs).catch((error: unknown) => log.warn(error));
  return gainAt(lufs);
}
