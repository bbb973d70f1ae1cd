import { describe, expect, it } from 'vitest';
import { inOperatorMenu, TestCabinet } from './cabinet.fixture.ts';
import { outputChoiceOf } from '../model/settings/sound-settings.ts';
import { WASAPI } from '../devices/sound/output.ts';
import { mayRetune } from './sound-flow.ts';

const noticesOf = (cabinet) => cabinet.state.notices.map(({ text }) => text);

function playingOn(hostApi, fallback = null, driver = 'direct') {
  const status = { state: 'playing', driver, device: 'DAC', bufferFrames: 64 };
  return { kind: 'audio', status: { ...status, hostApi, fallback, latencyUs: 4000 } };
}

describe('gaps in a song', () => {
  const use = { seconds: 100, underruns: 2, freezes: 0, peakShare: 1 };
  const after = (driver) =>
    new TestCabinet()
      .boot()
      .send(playingOn('ALSA', null, driver))
      .send({ kind: 'buffer-used', use });

  it('make the automatic buffer grow, with no word to the guest', () => {
    const cabinet = after('automatic');
    expect(cabinet.state.tunings).toMatchObject([{ hostApi: 'ALSA', name: 'DAC', frames: 96 }]);
    expect(noticesOf(cabinet)).toEqual([]);
  });

  it('leave a size that the operator has chosen alone', () => {
    const { state, settings } = after('direct');
    expect([state.tunings, settings.bufferFrames]).toEqual([[], 128]);
  });
});

it('retunes between songs at home, and only between games in an arcade', () => {
  const home = new TestCabinet().boot();
  expect(mayRetune(home.state)).toBe(true);
  expect(mayRetune(home.press('p1.key1').state)).toBe(false);

  const arcade = new TestCabinet({ settings: { coinMode: 'pay' } }).boot();
  expect(mayRetune(arcade.state)).toBe(true);
  arcade.insert(1).press('p1.start').wait(45_000).wait(45_000);
  expect([arcade.screen.name, mayRetune(arcade.state)]).toEqual(['select', false]);
});

describe("an era's audio API", () => {
  const asked = { era: 27, audioDriver: 'direct', usesEraHostApi: true };
  const noticesOn = (hostApi, settings) =>
    noticesOf(new TestCabinet({ settings: { ...asked, ...settings } }).send(playingOn(hostApi)));

  it('is used only once the operator asks for it', () => {
    const cabinet = inOperatorMenu({ era: 16, audioDriver: 'naudiodon' }).choose('Sound');
    expect(outputChoiceOf(cabinet.settings).preferredApis).toEqual([]);
    cabinet.adjust('Host API', 1);
    expect(outputChoiceOf(cabinet.settings).preferredApis).toEqual(['DirectSound']);
  });

  it('falls back with a notice', () => {
    expect(noticesOn('ALSA', {})).toEqual([expect.stringContaining('so ALSA plays')]);
  });

  it('needs none when it plays, or when the operator has chosen another', () => {
    expect(noticesOn(WASAPI, {})).toEqual([]);
    expect(noticesOn('ALSA', { hostApi: 'ALSA' })).toEqual([]);
  });
});

it('tells of a stand-in', () => {
  const cabinet = new TestCabinet().send(playingOn('ALSA', 'It is not there'));
  expect(noticesOf(cabinet)).toEqual(['It is not there. "DAC" on ALSA stands in.']);
});
