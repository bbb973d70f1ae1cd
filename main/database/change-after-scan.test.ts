import { expect, it } from 'vitest';
import { withChangeAfterScan } from './change-after-scan.ts';
import type { DatabaseNews } from './messages.ts';

const SCANNING = { kind: 'scan', progress: { done: 0, found: 1 } } as const;
const ENDED = { kind: 'scan', progress: null } as const;
const CHANGED = { kind: 'library-changed' } as const;

function toldOf(...news: DatabaseNews[]) {
  const told: DatabaseNews[] = [];
  news.forEach(withChangeAfterScan((each) => told.push(each)));
  return told;
}

it('tells a change during a scan again once it has ended, and only once', () => {
  const scan = [SCANNING, CHANGED, SCANNING, ENDED];
  expect(toldOf(...scan, SCANNING, ENDED)).toEqual([...scan, CHANGED, SCANNING, ENDED]);
});

it('adds nothing to a scan that changes nothing', () => {
  expect(toldOf(CHANGED, SCANNING, ENDED)).toEqual([CHANGED, SCANNING, ENDED]);
});
