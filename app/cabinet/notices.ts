import type { Context } from './events.ts';
import type { CabinetState } from './state.ts';

const NOTICE_BASE_US = 4_000_000;
const NOTICE_US_PER_CHARACTER = 50_000;
const MOST_NOTICES = 4;

export function withNotice(state: CabinetState, text: string, { nowUs }: Context): CabinetState {
  const untilUs = nowUs + NOTICE_BASE_US + text.length * NOTICE_US_PER_CHARACTER;
  const others = state.notices.filter((notice) => notice.text !== text);
  return { ...state, notices: [...others, { text, untilUs }].slice(-MOST_NOTICES) };
}

export function dropOldNotices(state: CabinetState, { nowUs }: Context): CabinetState {
  const notices = state.notices.filter((notice) => notice.untilUs > nowUs);
  return notices.length === state.notices.length ? state : { ...state, notices };
}
