import { expect, it } from 'vitest';
import { inOperatorMenu, TestCabinet } from '../../cabinet/cabinet.fixture.ts';
import { newProfile } from '../../model/players/player.ts';

const firstStart = (given = {}, roster = []) =>
  new TestCabinet(given).boot({ isFirstStart: true }, roster);

it('is offered at the first start, and leads through its steps to the songs', () => {
  const cabinet = firstStart().press('p1.key7').choose('Next', 'Next', 'Next');
  expect(cabinet.press('p1.key1').screen.title).toBe('Step 3 of 4: Songs');
  cabinet.choose('Next').adjust('Payment', 1).adjust('Fullscreen', 1).choose('Finish');
  expect(cabinet.settings).toMatchObject({ coinMode: 'free', isFullscreen: true });
  expect(cabinet.screen.name).toBe('attract');
});

it('can be skipped, or left alone, and found again', () => {
  expect(firstStart().wait(61_000).screen.name).toBe('select');
  const cabinet = firstStart().choose('Skip');
  expect(cabinet.screen.name).toBe('select');
  expect(cabinet.press('test').choose('Set-up guide').screen.title).toMatch('Step 1');
});

it('is not offered where there is a profile, or for a single play', () => {
  expect(firstStart({}, [newProfile('ann', 'ANN')]).screen.name).toBe('select');
  const singlePlay = { kind: 'chart', path: 'a.bms', autoplay: false, side: 'left' };
  expect(firstStart({ singlePlay }).screen.name).toBe('loading');
});

it('tells folders of one name apart', () => {
  const paths = ['/a/songs', '/b/songs', '/usb/packs', '/app/songs', '/data/songs'];
  const sources = paths.map((path, at) => ({ path, isAdded: at < 3, isReachable: true }));
  const cabinet = inOperatorMenu().facts('library', { summary: { sources, tables: [] } });
  expect(cabinet.choose('Library', 'Song folders').labels.slice(1, -1)).toEqual([
    'a/songs',
    'b/songs',
    'packs',
    "Vblank's own songs",
    'Unpacked and downloaded',
  ]);
});
