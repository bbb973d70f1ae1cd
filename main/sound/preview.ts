import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chart, SoundCue, SoundSource } from '../../app/rules/chart/chart.ts';
import type { ChartEntry } from '../../app/model/library/song.ts';
import { soundCuesOf } from '../../app/rules/play/chart-as-played.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import { SongFolder } from '../charts/song-folder.ts';
import { loadSounds, soundDurationUs } from './load-sounds.ts';
import { SongSounds, type Decoders } from './song-sounds.ts';
import type { SoundKeeper } from './sound-keeper.ts';
import type { Speaker } from './speaker.ts';

const EXCERPT_US = 12_000_000;
/** How far into a song its excerpt begins. */
const EXCERPT_SHARE = 0.35;
/** A file of this size may be a whole backing track, which still sounds long after its cue. */
const LONG_SOUND_BYTES = 200_000;
const LEAD_IN_US = 100_000;
const FADE_OUT_MS = 1200;
const CUT_OFF_MS = 120;

export interface PreviewPorts {
  readonly speaker: Pick<Speaker, 'startSong' | 'stopSong'>;
  readonly decoders: Decoders;
  readonly keeper: SoundKeeper;
}

interface Preview {
  readonly sources: readonly SoundSource[];
  readonly cues: readonly SoundCue[];
  /** Null for a sound that is played whole. */
  readonly fromUs: number | null;
}

/** Plays a song's own preview, or else an excerpt of it, over and over until the signal. */
export async function playPreview(
  entry: ChartEntry,
  loaded: LoadedChart,
  { speaker, decoders, keeper }: PreviewPorts,
  signal: AbortSignal,
): Promise<never> {
  const folder = await SongFolder.open(entry.path);
  const own = await ownPreview(entry, folder);
  const { sources, cues, fromUs } = own ?? (await excerpt(entry, loaded.chart, folder));
  signal.throwIfAborted();

  // The play needs an excerpt's sounds too, but has no use for a preview file.
  const sounds = own ? new SongSounds(decoders, signal) : keeper.soundsFor(loaded);
  const { bank } = await loadSounds(sounds, sources, folder, { signal });
  signal.throwIfAborted();
  const lengthUs = fromUs === null ? soundDurationUs(bank, 0) : EXCERPT_US;

  // At once, since the speaker may be given another song in the same breath.
  signal.addEventListener('abort', () => speaker.stopSong(CUT_OFF_MS));
  for (;;) {
    const leadInUs = fromUs ? -fromUs : LEAD_IN_US;
    speaker.startSong({ bank, background: cues, leadInUs, isPreview: true });
    await sleep(Math.max(0, lengthUs / 1000 - FADE_OUT_MS), null, { signal });
    speaker.stopSong(FADE_OUT_MS);
    await sleep(2 * FADE_OUT_MS, null, { signal });
  }
}

/** Packs that came before `#PREVIEW` just put the file beside the charts. */
async function ownPreview({ info }: ChartEntry, folder: SongFolder): Promise<Preview | null> {
  for (const file of [info.previewFile, 'preview.ogg']) {
    if (!file || !(await folder.findSound(file))) continue;
    const sources = [{ file, startUs: 0, endUs: null }];
    return { sources, cues: [{ timeUs: 0, sound: 0 }], fromUs: null };
  }
  return null;
}

/** Only the sounds that can be heard in it are decoded. */
async function excerpt(
  { lengthUs }: ChartEntry,
  chart: Chart,
  folder: SongFolder,
): Promise<Preview> {
  const fromUs = Math.round(Math.min(lengthUs * EXCERPT_SHARE, Math.max(0, lengthUs - EXCERPT_US)));
  const cues = [...chart.background, ...chart.notes.flatMap(soundCuesOf)]
    .filter(({ timeUs }) => timeUs < fromUs + EXCERPT_US)
    .sort((a, b) => a.timeUs - b.timeUs);

  const sources: SoundSource[] = [];
  const renumbered = new Map<number, number>();
  for (const [sound, ofSound] of Map.groupBy(cues, (cue) => cue.sound)) {
    const source = chart.sounds[sound];
    const isWithin = ofSound.some(({ timeUs }) => timeUs >= fromUs);
    if (!source || !(isWithin || (await isLong(source, folder)))) continue;
    renumbered.set(sound, sources.push(source) - 1);
  }

  const kept = cues.flatMap(({ timeUs, sound: original }) => {
    const sound = renumbered.get(original);
    return sound === undefined ? [] : [{ timeUs, sound }];
  });
  return { sources, cues: kept, fromUs };
}

async function isLong({ file }: SoundSource, folder: SongFolder): Promise<boolean> {
  const path = await folder.findSound(file);
  return path !== null && (await stat(path)).size >= LONG_SOUND_BYTES;
}
