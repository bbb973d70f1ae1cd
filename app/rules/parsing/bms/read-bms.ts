import { UiError } from '../../../errors.ts';
import { t } from '../../../ui-text.ts';
import type { Warnings } from '../../chart/warnings.ts';
import { ImageList } from '../timeline/image-list.ts';
import type { Score, ScoreImage, ScoreSound } from '../timeline/score.ts';
import { followBranches, type Draw } from './branches.ts';
import { CHANNELS } from './channels.ts';
import { Headers } from './headers.ts';
import { ID_COUNT } from './ids.ts';
import { Keysounds } from './keysounds.ts';
import { ObjectGrid, type BmsObject } from './object-grid.ts';
import { readLanes } from './read-lanes.ts';
import { readTiming } from './read-timing.ts';
import { scanSentences, type ChannelSentence, type HeaderSentence } from './sentences.ts';

const DEFAULT_MISS_IMAGE_ID = 0;

export function readBms(
  text: string,
  draw: Draw,
  warnings: Warnings,
  engineVersion: number,
): Score {
  const sentences = scanSentences(text);
  if (!sentences.some(({ kind }) => kind === 'channel')) {
    throw new UiError(t`not a BMS chart, or one with no notes: it has no line like #00111:0101`);
  }

  const { chosen, draws } = followBranches(sentences, draw, warnings);
  const headerLines: HeaderSentence[] = [];
  const channelLines: ChannelSentence[] = [];
  for (const sentence of chosen) {
    if (sentence.kind === 'header') headerLines.push(sentence);
    else channelLines.push(sentence);
  }

  const headers = new Headers(headerLines, warnings);
  const grid = new ObjectGrid(channelLines, warnings);
  const keysounds = new Keysounds(headers.soundFiles);
  const { mode, unplayed, ...lanes } = readLanes(grid, headers, keysounds, warnings);
  const background: ScoreSound[] = [];
  const playAsBackground = (beat: number, id: number): void => {
    for (const sound of keysounds.use(id)) background.push({ beat, sound });
  };
  grid.forEach(CHANNELS.background, headers.base, playAsBackground);
  for (const { beat, id } of unplayed) playAsBackground(beat, id);

  return {
    info: {
      title: headers.title,
      subtitles: headers.subtitles,
      artist: headers.artist,
      subartists: headers.subartists,
      genre: headers.genre,
      mode,
      level: headers.level,
      difficulty: headers.difficulty,
      initialBpm: headers.bpm,
      stageFile: headers.stageFile,
      bannerFile: headers.bannerFile,
      previewFile: headers.previewFile,
    },
    rank: headers.rank,
    frameWindows: headers.frameWindows,
    total: headers.total,
    ...lanes,
    ...readTiming(grid, headers, warnings, engineVersion),
    ...readBga(grid, headers),
    background,
    barBeats: grid.barBeats.slice(0, -1),
    sounds:
      headers.gain === 1
        ? keysounds.sources
        : keysounds.sources.map((source) => ({ ...source, gain: headers.gain })),
    draws,
  };
}

function readBga(grid: ObjectGrid, headers: Headers): Pick<Score, 'bga' | 'images'> {
  const images = new ImageList();
  const used = Array<number | null | undefined>(ID_COUNT);
  const cueOf = ({ beat, id }: Pick<BmsObject, 'beat' | 'id'>): ScoreImage => {
    const cropped = headers.crops.get(id);
    const image = (used[id] ??= images.use(headers.imageFiles.get(cropped?.id ?? id)));
    return { beat, image, crop: cropped?.crop };
  };

  const misses = grid.merged(CHANNELS.missImage, headers.base);
  const opensWithDefault = headers.imageFiles.has(DEFAULT_MISS_IMAGE_ID) && misses[0]?.beat !== 0;
  const opening = opensWithDefault ? [{ beat: 0, id: DEFAULT_MISS_IMAGE_ID }] : [];

  const bga = {
    base: grid.merged(CHANNELS.baseImage, headers.base).map(cueOf),
    overlay: grid.merged(CHANNELS.overlayImage, headers.base).map(cueOf),
    secondOverlay: grid.merged(CHANNELS.secondOverlayImage, headers.base).map(cueOf),
    miss: [...opening, ...misses].map(cueOf),
  };
  return { bga, images: images.files() };
}
