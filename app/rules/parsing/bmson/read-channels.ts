import { t } from '../../../ui-text.ts';
import type { SoundId } from '../../chart/chart.ts';
import { hasLane, type Mode } from '../../chart/lanes.ts';
import type { Warnings } from '../../chart/warnings.ts';
import {
  longNoteTypeOf,
  SILENT,
  type Score,
  type ScoreNote,
  type ScoreSound,
} from '../timeline/score.ts';
import type { TempoMap } from '../timeline/tempo-map.ts';
import type { Bmson, BmsonChannel, BmsonNote } from './document.ts';
import { Slicer, type SoundedNote } from './slices.ts';

type Contents = Pick<Score, 'notes' | 'mines' | 'invisibleNotes' | 'background' | 'sounds'>;

export function readChannels(
  bmson: Bmson,
  mode: Mode,
  tempo: TempoMap,
  warnings: Warnings,
): Contents {
  const { resolution, ln_type: defaultType } = bmson.info;
  const slicer = new Slicer((pulse) => tempo.timeUsAt(pulse / resolution));
  const isOnLane = ({ x }: BmsonNote): boolean => hasLane(mode, x - 1);
  const onLanes = (channel: BmsonChannel): SoundedNote[] =>
    slicer.slice({ ...channel, notes: channel.notes.filter(isOnLane) });

  const sounded = bmson.sound_channels.flatMap((channel) => slicer.slice(channel));
  const releases = releaseSounds(sounded);
  const notes: ScoreNote[] = [];
  const background: ScoreSound[] = [];
  const strayLanes = new Set<number>();

  for (const { note, sounds } of sounded) {
    const { x, y, l, t, up } = note;
    const beat = y / resolution;

    if (isOnLane(note) && !up) {
      const tail = {
        beat: (y + l) / resolution,
        sounds: (l > 0 ? releases.get(spot(x, y + l)) : undefined) ?? SILENT,
        type: longNoteTypeOf(t) ?? longNoteTypeOf(defaultType),
      };
      notes.push({ lane: x - 1, beat, sounds, tail: l > 0 ? tail : null });
    } else if (!isOnLane(note) || !releases.has(spot(x, y))) {
      for (const sound of sounds) background.push({ beat, sound });
      if (x !== 0 && !isOnLane(note)) strayLanes.add(x);
    }
  }

  for (const x of strayLanes) {
    warnings.add(t`${mode} has no lane x = ${x}, so its notes play as background`);
  }

  return {
    notes,
    background,
    mines: bmson.mine_channels.flatMap(onLanes).map(({ note, sounds }) => ({
      lane: note.x - 1,
      beat: note.y / resolution,
      sounds,
      damagePercent: Math.max(note.damage, 0),
    })),
    invisibleNotes: bmson.key_channels.flatMap(onLanes).map(({ note, sounds }) => ({
      lane: note.x - 1,
      beat: note.y / resolution,
      sounds,
    })),
    sounds: slicer.sources,
  };
}

/** For the end of each long note, the sounds of the `up` notes that stand there. */
function releaseSounds(sounded: readonly SoundedNote[]): Map<string, SoundId[]> {
  const releases = new Map<string, SoundId[]>();

  for (const { note } of sounded) {
    if (note.l > 0 && !note.up) releases.set(spot(note.x, note.y + note.l), []);
  }
  for (const { note, sounds } of sounded) {
    if (note.up) releases.get(spot(note.x, note.y))?.push(...sounds);
  }
  return releases;
}

function spot(x: number, y: number): string {
  return `${x} ${y}`;
}
