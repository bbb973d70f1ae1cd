import { describe, expect, it } from 'vitest';
import { advanceTicker, BLANK_TICKER, tickerByte, tickerText } from './ticker.ts';

describe('the ticker', () => {
  it.each([
    ['Café ～Noir～ vol.2', 'CAFE NOIR VOL.2'],
    ['ＦＵＬＬ　ＷＩＤＴＨ！', 'FULL WIDTH!'],
    ['冥 (...)', ''],
  ])('shows %s as "%s"', (title, text) => {
    expect(tickerText(title)).toBe(text);
  });

  it('centres a short text, and holds it still', () => {
    const ticker = advanceTicker(BLANK_TICKER, 'CLEAR', 0);
    expect(ticker.shown).toBe('  CLEAR  ');
    expect(advanceTicker(ticker, 'CLEAR', 9e6)).toBe(ticker);
  });

  it('scrolls a long text round from its beginning', () => {
    const ticker = advanceTicker(BLANK_TICKER, '0123456789', 7e6);
    const shownAt = (step) => advanceTicker(ticker, '0123456789', 7e6 + step * 300_000).shown;
    expect([0, 1, 8, 13].map(shownAt)).toEqual([
      '012345678',
      '123456789',
      '89   0123',
      '012345678',
    ]);
  });

  it('sends a full stop as m, and a space past the end', () => {
    expect(String.fromCharCode(...[0, 1, 2].map((at) => tickerByte('A.', at)))).toBe('Am ');
  });
});
