import type { SoundId, SoundSource } from '../../chart/chart.ts';
import { MAX_TIME_US } from '../../chart/limits.ts';
import { SILENT } from '../timeline/score.ts';
import type { BmsonChannel, BmsonNote } from './document.ts';

export interface SoundedNote {
  readonly note: BmsonNote;
  readonly sounds: readonly SoundId[];
}

/** Cuts sound channels into the slices that their notes play. */
export class Slicer {
  readonly sources: SoundSource[] = [];

  readonly #timeUsAt: (pulse: number) => number;

  constructor(timeUsAt: (pulse: number) => number) {
    this.#timeUsAt = (pulse) => Math.min(timeUsAt(pulse), MAX_TIME_US);
  }

  /**
   * A slice ends where the next one continues the file. Before a restart it rings on to the file's
   * end. Equal slices of one channel are one sound, so a retrigger cuts it.
   */
  slice({ name, notes }: BmsonChannel): SoundedNote[] {
    const cuts = [...Map.groupBy(notes, ({ y }) => y)]
      .sort(([a], [b]) => a - b)
      .map(([pulse, together]) => ({
        timeUs: this.#timeUsAt(pulse),
        continues: together.every(({ c }) => c),
        together,
      }));

    const known = new Map<string, readonly SoundId[]>();
    let restartUs = 0;

    return cuts.flatMap(({ timeUs, continues, together }, index) => {
      if (index === 0 || !continues) restartUs = timeUs;

      const next = cuts[index + 1];
      const startUs = timeUs - restartUs;
      const endUs = next?.continues === true ? next.timeUs - restartUs : null;

      const key = `${startUs} ${endUs ?? ''}`;
      const sounds = known.get(key) ?? this.#add({ file: name, startUs, endUs });
      known.set(key, sounds);
      return together.map((note) => ({ note, sounds }));
    });
  }

  #add(source: SoundSource): readonly SoundId[] {
    if (source.file === '' || source.startUs === source.endUs) return SILENT;
    return [this.sources.push(source) - 1];
  }
}
