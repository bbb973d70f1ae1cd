import { afterEach, expect, it, vi } from 'vitest';
import { TestCabinet } from '../../app/cabinet/cabinet.fixture.ts';
import { pageOf, SONGS } from '../../app/model/library/library.fixture.ts';
import { WheelFeeder } from './wheel-feeder.ts';

afterEach(() => void vi.useRealTimers());

it('fills the wheel again after the database has died with a page asked for', async () => {
  vi.useFakeTimers();
  const cabinet = new TestCabinet().boot();
  cabinet.songs = null;
  cabinet.state = { ...cabinet.state, wheelPage: null };
  const page = vi.fn(async (query, place) => pageOf(SONGS, query, place));
  page.mockRejectedValueOnce(new Error('the database thread has stopped'));

  new WheelFeeder({
    library: { page },
    state: () => cabinet.state,
    dispatch: (event) => cabinet.send(event),
  }).follow();
  await vi.runAllTimersAsync();
  expect([cabinet.state.wheelPage.total, page.mock.calls.length]).toEqual([SONGS.length, 2]);
});
