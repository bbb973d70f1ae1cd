import { createContext } from 'preact';
import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import type { Click } from '../../app/shell/menu-controls.ts';

/** What all screens share: the hints, the credits, the timer and the ticker. */
export const CabinetContext = createContext<Pick<CabinetView, 'hints' | 'arcade' | 'ticker'>>({
  hints: [],
  arcade: null,
  ticker: '',
});

export function sendClick(click: Click): void {
  vblank.send({ kind: 'click', click });
}
