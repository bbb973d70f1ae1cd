// Which charts a cabinet has, as the fronts of their hashes, in pages that fit a packet.
import { StateHash } from '../../rules/play/state-hash.ts';
import { MOST_PAGES, PAGES_PER_REQUEST, type Status } from './messages.ts';

const PREFIX_LENGTH = 12;
const PREFIXES_PER_PAGE = 90;
const PREFIX = new RegExp(`.{${PREFIX_LENGTH}}`, 'g');

export class OwnCatalogue {
  readonly label: Status['catalogue'];
  readonly #sha256s: readonly string[];

  constructor(sha256s: readonly string[]) {
    this.#sha256s = sha256s.toSorted().slice(0, MOST_PAGES * PREFIXES_PER_PAGE);
    const digest = new StateHash();
    for (const sha256 of this.#sha256s) digest.addText(prefixOf(sha256));

    const pageCount = Math.ceil(this.#sha256s.length / PREFIXES_PER_PAGE);
    this.label = { digest: digest.toString(), pageCount };
  }

  page(index: number): string {
    const first = index * PREFIXES_PER_PAGE;
    return this.#sha256s
      .slice(first, first + PREFIXES_PER_PAGE)
      .map(prefixOf)
      .join('');
  }

  sharedWith(others: readonly TheirCatalogue[]): string[] {
    return this.#sha256s.filter((sha256) => others.every((other) => other.has(sha256)));
  }
}

export class TheirCatalogue {
  readonly digest: string;
  readonly #prefixes = new Set<string>();
  /** Those that have not been asked for the longest come first. */
  readonly #missingPages: Set<number>;

  constructor({ digest, pageCount }: Status['catalogue']) {
    this.digest = digest;
    this.#missingPages = new Set(Array(pageCount).keys());
  }

  get isWhole(): boolean {
    return this.#missingPages.size === 0;
  }

  has(sha256: string): boolean {
    return this.#prefixes.has(prefixOf(sha256));
  }

  pagesToAskFor(): number[] {
    const pages = [...this.#missingPages].slice(0, PAGES_PER_REQUEST);
    for (const page of pages) {
      this.#missingPages.delete(page);
      this.#missingPages.add(page);
    }
    return pages;
  }

  add(page: number, prefixes: string): void {
    if (!this.#missingPages.delete(page)) return;
    for (const prefix of prefixes.match(PREFIX) ?? []) this.#prefixes.add(prefix);
  }
}

function prefixOf(sha256: string): string {
  return sha256.slice(0, PREFIX_LENGTH);
}
