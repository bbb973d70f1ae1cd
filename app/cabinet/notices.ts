import type { Context } from './events.ts';
import type { CabinetState, Notice } from './state.ts';

const NOTICE_BASE_US = 4_000_000;
const NOTICE_US_PER_CHARACTER = 50_000;
/** For each audience. */
const MOST_NOTICES = 4;

export function isGuestPlaying({ game, lock }: CabinetState): boolean {
  return Boolean(game?.board) && !lock.isOpen;
}

/** For whoever is at the cabinet now. */
export function withNotice(state: CabinetState, text: string, context: Context): CabinetState {
  return withAdded(state, { text, isForOperator: false, untilUs: null }, context);
}

/** It waits until no guest is playing. */
export function withOperatorNotice(
  state: CabinetState,
  text: string,
  context: Context,
): CabinetState {
  return withAdded(state, { text, isForOperator: true, untilUs: null }, context);
}

function withAdded(state: CabinetState, notice: Notice, context: Context): CabinetState {
  const others = state.notices.filter(({ text }) => text !== notice.text);
  const rivals = others.filter(({ isForOperator }) => isForOperator === notice.isForOperator);
  const dropped = rivals.at(-MOST_NOTICES);
  const notices = [...others.filter((each) => each !== dropped), notice];
  return withNoticesTimed({ ...state, notices }, context);
}

/** Shows those that are due, holds back those that are not, and drops those that have been read. */
export function withNoticesTimed(state: CabinetState, { nowUs }: Context): CabinetState {
  const timed = (notice: Notice): Notice[] => {
    const { text, isForOperator, untilUs } = notice;
    if (untilUs !== null && untilUs <= nowUs) return [];

    const isHeld = isForOperator && isGuestPlaying(state);
    if (isHeld === (untilUs === null)) return [notice];
    const readingUs = NOTICE_BASE_US + text.length * NOTICE_US_PER_CHARACTER;
    return [{ ...notice, untilUs: isHeld ? null : nowUs + readingUs }];
  };

  const notices = state.notices.flatMap(timed);
  const isSame = state.notices.every((notice, index) => notice === notices[index]);
  return isSame ? state : { ...state, notices };
}
