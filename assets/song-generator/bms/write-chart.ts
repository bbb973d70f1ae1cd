import { columnOf, type Lane, sideOf } from '../../../app/rules/chart/lanes.ts';
import { MISS_FILE, STAGE_FILE, storyboardOf } from '../art/artwork.ts';
import { type Cue, cuesOf } from '../audio/keysounds.ts';
import type { ChartKind } from '../charting/chart-plan.ts';
import { type PlacedNote, placeNotes } from '../charting/place-notes.ts';
import { LIMITS } from '../charting/playability.ts';
import { passagesOf } from '../score/arrangement.ts';
import { TICKS_PER_BEAT } from '../score/notation.ts';
import type { Song } from '../charting/song.ts';
import { type BmsObject, channelLines, formatId } from './channel-lines.ts';

const KIND_HEADERS: Readonly<Record<ChartKind, readonly string[]>> = {
  normal: ['#PLAYER 1', '#DIFFICULTY 2', '#RANK 3'],
  hyper: ['#PLAYER 1', '#DIFFICULTY 3', '#RANK 2'],
  another: ['#PLAYER 1', '#DIFFICULTY 4', '#RANK 2'],
  double: ['#PLAYER 3', '#DIFFICULTY 3', '#RANK 2'],
};
const TIGHT_HEADERS = ['#SUBTITLE [TIGHT]', '#JUDGEFRAMES 0,1 0,1 -1,2 -16,17'];

const CHANNELS = { background: '01', base: '04', overlay: '07', bpm: '08', stop: '09' };
/** A lane's channel is a digit for its side and kind of note, then one for its column. */
const SIDE_DIGITS = { plain: '12', long: '56' };
const COLUMN_DIGITS = '12345896';

/** Definitions in the header, and the objects that use them. */
interface Block {
  readonly definitions: readonly string[];
  readonly objects: readonly BmsObject[];
}

/** The text of one `.bme` file. */
export function writeChart(song: Song, kind: ChartKind): string {
  const cues = cuesOf(song.score, song.band);
  const notes = placeNotes(cues, song.charts[kind], LIMITS[kind]);
  const blocks = [tempoBlock(song), soundBlock(cues, notes), pictureBlock(song)];

  const paragraphs = [
    headers(song, kind, notes.length),
    ...blocks.map((block) => block.definitions),
    channelLines(blocks.flatMap((block) => block.objects)),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}

function headers(song: Song, kind: ChartKind, noteCount: number): string[] {
  const { level, tight } = song.charts[kind];
  return [
    `#TITLE ${song.title}`,
    '#ARTIST Vblank',
    `#GENRE ${song.genre}`,
    `#BPM ${song.score.bpm}`,
    ...KIND_HEADERS[kind],
    `#PLAYLEVEL ${level}`,
    `#TOTAL ${gaugeTotal(noteCount)}`,
    `#STAGEFILE ${STAGE_FILE}`,
    '#LNTYPE 1',
    ...(song.chargeNotes ? ['#LNMODE 2'] : []),
    ...(tight ? TIGHT_HEADERS : []),
  ];
}

/** The usual arcade-like curve. */
function gaugeTotal(noteCount: number): number {
  return Math.round(Math.max(260, (7.605 * noteCount) / (0.01 * noteCount + 6.5)));
}

/** Numbers the distinct values from 1, and points an object at each use. */
function defined(
  command: string,
  uses: readonly { tick: number; channel: string; value: string | number }[],
): Block {
  const values = [...new Set(uses.map((use) => use.value))];
  return {
    definitions: values.map((value, index) => `#${command}${formatId(index + 1)} ${value}`),
    objects: uses.map((use) => ({ ...use, id: values.indexOf(use.value) + 1 })),
  };
}

function soundBlock(cues: readonly Cue[], notes: readonly PlacedNote[]): Block {
  const notesByCue = new Map(notes.map((note) => [note.cue, note]));

  const uses = cues.flatMap((cue) => {
    const note = notesByCue.get(cue);
    const start = { tick: cue.tick, value: cue.sound.file };
    if (note === undefined) return [{ ...start, channel: CHANNELS.background }];
    if (note.endTick === null) return [{ ...start, channel: laneChannel(note.lane, 'plain') }];

    const head = { ...start, channel: laneChannel(note.lane, 'long') };
    return [head, { ...head, tick: note.endTick }];
  });
  return defined('WAV', uses);
}

function laneChannel(lane: Lane, kind: keyof typeof SIDE_DIGITS): string {
  return SIDE_DIGITS[kind].charAt(sideOf(lane)) + COLUMN_DIGITS.charAt(columnOf(lane));
}

function pictureBlock({ artwork, score }: Song): Block {
  const uses = storyboardOf(artwork, score).map(({ tick, layer, file }) => ({
    tick,
    channel: CHANNELS[layer],
    value: file,
  }));
  const { definitions, objects } = defined('BMP', uses);
  return { definitions: [`#BMP00 ${MISS_FILE}`, ...definitions], objects };
}

function tempoBlock({ score }: Song): Block {
  const passages = passagesOf(score);
  const changes = passages
    .filter(({ bpm }, index) => bpm !== (passages[index - 1] ?? score).bpm)
    .map(({ startTick, bpm }) => ({ tick: startTick, channel: CHANNELS.bpm, value: bpm }));
  const stops = passages
    .filter(({ stopBeats }) => stopBeats > 0)
    .map(({ startTick, stopBeats }) => ({
      tick: startTick,
      channel: CHANNELS.stop,
      value: stopBeats * TICKS_PER_BEAT,
    }));

  const blocks = [defined('BPM', changes), defined('STOP', stops)];
  return {
    definitions: blocks.flatMap((block) => block.definitions),
    objects: blocks.flatMap((block) => block.objects),
  };
}
