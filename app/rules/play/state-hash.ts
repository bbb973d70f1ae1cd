const WORD = 2 ** 32;

/** A running 64-bit fingerprint of whole numbers. It finds differences; it is no signature. */
export class StateHash {
  #first = 0x811c9dc5;
  #second = 0x9e3779b9;

  add(value: number): this {
    this.#addWord(value % WORD);
    this.#addWord(Math.floor(value / WORD));
    return this;
  }

  addText(text: string): this {
    for (let index = 0; index < text.length; index++) this.#addWord(text.charCodeAt(index));
    return this;
  }

  copy(): StateHash {
    const copy = new StateHash();
    copy.#first = this.#first;
    copy.#second = this.#second;
    return copy;
  }

  toString(): string {
    const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');
    return hex(this.#first) + hex(this.#second);
  }

  #addWord(word: number): void {
    this.#first = Math.imul(this.#first ^ word, 0x01000193);
    this.#first ^= this.#first >>> 15;
    this.#second = Math.imul(this.#second + this.#first, 0x85ebca6b);
    this.#second ^= this.#second >>> 13;
  }
}
