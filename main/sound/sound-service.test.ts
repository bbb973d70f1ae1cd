import { expect, it, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../app/model/settings/settings.ts';
import { SoundService } from './sound-service.ts';

it.each([
  ['at home, between songs', null, 'selected', true],
  ['at home, in a song', null, 'playing', false],
  ['in a demo', null, 'demo', false],
  ["between a guest's songs", 'arcade', 'selected', false],
])('changes the buffer only unheard and between games: %s', (_, board, song, isRetuned) => {
  const speaker = { setTunings: vi.fn(), setVolumes() {} };
  const now = {
    model: { settings: DEFAULT_SETTINGS, game: { board }, tunings: [] },
    traits: { song },
  };
  new SoundService({}, speaker).follow(now, now);
  expect(speaker.setTunings).toHaveBeenCalledTimes(Number(isRetuned));
});
