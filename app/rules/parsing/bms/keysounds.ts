import type { SoundId, SoundSource } from '../../chart/chart.ts';
import { SILENT } from '../timeline/score.ts';
import { ID_COUNT } from './ids.ts';

/** Numbers the `#WAV` ids as the chart uses them. Two ids that name one file stay two voices. */
export class Keysounds {
  readonly sources: SoundSource[] = [];

  readonly #files: ReadonlyMap<number, string>;
  readonly #used = Array<readonly SoundId[] | undefined>(ID_COUNT);

  constructor(files: ReadonlyMap<number, string>) {
    this.#files = files;
  }

  /** An id with no `#WAV` is the usual way to write a silent note. */
  use(id: number): readonly SoundId[] {
    return this.#used[id] ?? this.#add(id);
  }

  #add(id: number): readonly SoundId[] {
    const file = this.#files.get(id);
    if (file === undefined) return SILENT;

    const sounds = [this.sources.length];
    this.sources.push({ file, startUs: 0, endUs: null });
    this.#used[id] = sounds;
    return sounds;
  }
}
