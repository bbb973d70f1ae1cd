import type { ChartEntry } from '../../app/model/library/song.ts';
import type { SoundCue, SoundSource } from '../../app/rules/chart/chart.ts';
import { autoplayCues } from '../../app/rules/play/chart-as-played.ts';
import { loadChart } from '../charts/load-chart.ts';
import { SongFolder } from '../charts/song-folder.ts';
import { findSounds, type FoundSounds } from './song-files.ts';

export const EXCERPT_US = 12_000_000;
/** How far into a song its excerpt begins. */
const EXCERPT_SHARE = 0.35;
/** A file of this size may be a whole backing track, which still sounds long after its cue. */
const LONG_SOUND_BYTES = 200_000;

export interface Preview {
  /** Only those that can be heard in it. */
  readonly sounds: FoundSounds;
  readonly cues: readonly SoundCue[];
  /** Null for the song's own preview file, which is played whole. */
  readonly excerpt: { readonly fromUs: number; readonly ofSounds: FoundSounds } | null;
}

export function planPreview(entry: ChartEntry): Preview {
  return ownPreview(entry) ?? excerptOf(entry);
}

function ownPreview({ path, info }: ChartEntry): Preview | null {
  const file = new SongFolder(path).findPreview(info.previewFile);
  if (file === null) return null;
  const sounds = findSounds(path, [{ file, startUs: 0, endUs: null }]);
  return { sounds, cues: [{ timeUs: 0, sound: 0 }], excerpt: null };
}

function excerptOf({ path, lengthUs }: ChartEntry): Preview {
  const { chart } = loadChart(path, () => 1);
  const ofSounds = findSounds(path, chart.sounds);
  const fromUs = Math.round(Math.min(lengthUs * EXCERPT_SHARE, Math.max(0, lengthUs - EXCERPT_US)));
  const cues = autoplayCues(chart).filter(({ timeUs }) => timeUs < fromUs + EXCERPT_US);

  const sources: SoundSource[] = [];
  const renumbered = new Map<number, number>();
  for (const [sound, ofSound] of Map.groupBy(cues, (cue) => cue.sound)) {
    const source = chart.sounds[sound];
    const isWithin = ofSound.some(({ timeUs }) => timeUs >= fromUs);
    const sizeBytes = (source && ofSounds.files.get(source.file)?.sizeBytes) ?? 0;
    if (!source || !(isWithin || sizeBytes >= LONG_SOUND_BYTES)) continue;
    renumbered.set(sound, sources.push(source) - 1);
  }

  const kept = cues.flatMap(({ timeUs, sound: original }) => {
    const sound = renumbered.get(original);
    return sound === undefined ? [] : [{ timeUs, sound }];
  });
  return { sounds: { ...ofSounds, sources }, cues: kept, excerpt: { fromUs, ofSounds } };
}
