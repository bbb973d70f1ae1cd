import { english, isSameText, type UiText } from '../ui-text.ts';

const NOTICE_BASE_US = 4_000_000;
const NOTICE_US_PER_CHARACTER = 50_000;
/** For each audience. */
const MOST_NOTICES = 4;

export type Audience = 'players' | 'operator';

interface Notice {
  readonly text: UiText;
  readonly audience: Audience;
  /** Null until it is shown. */
  untilUs: number | null;
}

/** Lines of text over any screen, each for as long as it takes to read. */
export class Notices {
  #notices: Notice[] = [];

  add(text: UiText, audience: Audience): void {
    const others = this.#notices.filter((notice) => !isSameText(notice.text, text));
    const dropped = others.filter((notice) => notice.audience === audience).at(-MOST_NOTICES);
    this.#notices = [
      ...others.filter((each) => each !== dropped),
      { text, audience, untilUs: null },
    ];
  }

  /** The operator's are held back while a guest plays. */
  shownAt(nowUs: number, isGuestPlaying: boolean): UiText[] {
    this.#notices = this.#notices.filter(({ untilUs }) => nowUs < (untilUs ?? Infinity));
    for (const notice of this.#notices) {
      if (isGuestPlaying && notice.audience === 'operator') notice.untilUs = null;
      else
        notice.untilUs ??=
          nowUs + NOTICE_BASE_US + english(notice.text).length * NOTICE_US_PER_CHARACTER;
    }
    return this.#notices.flatMap(({ text, untilUs }) => (untilUs === null ? [] : text));
  }
}
