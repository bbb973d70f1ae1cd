import { t } from '../../../ui-text.ts';
import type { Warnings } from '../../chart/warnings.ts';
import { BEATS_PER_MEASURE, type Score } from '../timeline/score.ts';
import { TempoMap, type TimingChange } from '../timeline/tempo-map.ts';
import { CHANNELS } from './channels.ts';
import type { Headers } from './headers.ts';
import type { ObjectGrid } from './object-grid.ts';

const STOP_UNITS_PER_BEAT = 192 / BEATS_PER_MEASURE;

interface Setting {
  readonly beat: number;
  readonly line: number;
  readonly value: number;
}

export function readTiming(
  grid: ObjectGrid,
  headers: Headers,
  warnings: Warnings,
  engineVersion: number,
): Pick<Score, 'tempo' | 'spacing' | 'rankChanges' | 'engineVersion'> {
  function lookUp(channel: number, table: ReadonlyMap<number, number>, name: string): Setting[] {
    return grid.merged(channel, headers.base).flatMap(({ beat, id, line }) => {
      const value = table.get(id);
      if (value !== undefined) return [{ beat, line, value }];

      warnings.atLine(line, t`it uses an id that no valid #${name} defines`);
      return [];
    });
  }

  // Where both tempo channels share a beat, the later line wins.
  const bpms = grid
    .merged(CHANNELS.hexBpm, 16)
    .map(({ beat, line, id }) => ({ beat, line, value: id }))
    .concat(lookUp(CHANNELS.bpm, headers.bpms, 'BPM'))
    .sort((a, b) => a.line - b.line);
  const stops = lookUp(CHANNELS.stop, headers.stops, 'STOP');
  const scrolls = lookUp(CHANNELS.scroll, headers.scrolls, 'SCROLL');
  const speeds = lookUp(CHANNELS.speed, headers.speeds, 'SPEED');
  const ranks = engineVersion < 2 ? [] : lookUp(CHANNELS.rank, headers.rankPercents, 'EXRANK');
  const timedStops = (engineVersion < 2 ? [] : headers.timedStops).flatMap(
    ({ measure, share, lengthUs }): TimingChange[] => {
      const [start, end] = grid.barBeats.slice(measure, measure + 2);
      return start === undefined || end === undefined
        ? []
        : [{ beat: start + (end - start) * share, kind: 'stopUs', value: lengthUs }];
    },
  );

  return {
    engineVersion: ranks.length + timedStops.length > 0 ? 2 : 1,
    rankChanges: ranks.map(({ beat, value }) => ({ beat, percent: value })),
    tempo: new TempoMap(headers.bpm, [
      ...bpms.map(({ beat, value }): TimingChange => ({ beat, kind: 'bpm', value })),
      ...scrolls.map(({ beat, value }): TimingChange => ({ beat, kind: 'scroll', value })),
      ...timedStops,
      ...stops.map(({ beat, value }): TimingChange => {
        return { beat, kind: 'stopBeats', value: value / STOP_UNITS_PER_BEAT };
      }),
    ]),
    spacing: speeds.map(({ beat, value }) => ({ beat, factor: value })),
  };
}
