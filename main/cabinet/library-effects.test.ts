import { expect, it, vi } from 'vitest';
import { LibraryEffects } from './library-effects.ts';

const SCANNING = { done: 0, found: 1 };

function open() {
  let model = { library: { scan: null, hasScanned: true, songCount: 1, revision: 0 } };
  const cabinet = { model: () => model, change: (change) => (model = change(model)) };
  const summary = vi.fn(() => Promise.resolve({}));
  return { library: new LibraryEffects(cabinet, { summary }), summary };
}

it('counts what has changed in a scan once that has ended, and only once', () => {
  const { library, summary } = open();
  library.onScan(SCANNING);
  library.onChanged(false);
  library.onScan(SCANNING);
  expect(summary).not.toHaveBeenCalled();

  for (const scan of [null, SCANNING, null]) library.onScan(scan);
  expect(summary).toHaveBeenCalledOnce();
});

it('counts during a scan for the operator', () => {
  const { library, summary } = open();
  library.onScan(SCANNING);
  library.onChanged(true);
  expect(summary).toHaveBeenCalledOnce();
});
