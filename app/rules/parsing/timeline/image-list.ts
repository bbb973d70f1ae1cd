/** Numbers a chart's pictures as its cues use them, each file once. */
export class ImageList {
  readonly #indices = new Map<string, number>();

  /** Null, which clears the layer, when the cue names no file. */
  use(file: string | undefined): number | null {
    if (file === undefined || file === '') return null;

    const index = this.#indices.get(file) ?? this.#indices.size;
    this.#indices.set(file, index);
    return index;
  }

  files(): string[] {
    return [...this.#indices.keys()];
  }
}
