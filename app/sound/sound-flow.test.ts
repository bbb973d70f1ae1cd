import { describe, expect, it } from 'vitest';
import { inOperatorMenu, TestCabinet } from '../cabinet/cabinet.fixture.ts';
import { DEFAULT_OUTPUT, WASAPI } from './output.ts';
import { isTestingBuffers } from './sound-flow.ts';

const noticesOf = (cabinet) => cabinet.state.notices.map(({ text }) => text);

function playingOn(hostApi, fallback = null) {
  const status = { state: 'playing', driver: 'direct', device: 'DAC', bufferFrames: 64 };
  return { kind: 'audio', status: { ...status, hostApi, fallback, latencyUs: 4000 } };
}

describe('underruns in a play', () => {
  const after = (underruns, bufferFrames) =>
    new TestCabinet({ settings: { bufferFrames } })
      .boot()
      .press('p1.key1')
      .finish(['normal'], 6, underruns);

  it('raise the buffer by one size, and say so', () => {
    const cabinet = after(3, 64);
    expect(cabinet.settings.bufferFrames).toBe(96);
    expect(noticesOf(cabinet)).toEqual([
      'The sound dropped out 3 times, so its buffer is now 96 frames.',
    ]);
  });

  it.each([
    [2, 64],
    [50, 1024],
  ])('leave it alone when there are %i at %i frames', (underruns, bufferFrames) => {
    const cabinet = after(underruns, bufferFrames);
    expect(cabinet.screen.name).toBe('result');
    expect(cabinet.settings.bufferFrames).toBe(bufferFrames);
    expect(noticesOf(cabinet)).toEqual([]);
  });
});

describe("an era's audio API", () => {
  const noticesOn = (hostApi, settings) =>
    noticesOf(new TestCabinet({ settings: { era: 27, ...settings } }).send(playingOn(hostApi)));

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

describe('the buffer test', () => {
  const trial = (bufferFrames, underruns) => ({
    choice: { ...DEFAULT_OUTPUT, driver: 'direct', hostApi: 'ALSA', bufferFrames },
    outcome: { underruns, latencyUs: 60 * bufferFrames },
  });
  const outcome = (...round) => ({
    kind: 'buffer-test',
    test: { rounds: [round], trying: null, isDone: true },
  });
  const testing = () => inOperatorMenu().choose('Sound', 'Buffer test');

  it('keeps its pick', () => {
    const cabinet = testing().send(outcome(trial(96, 0), trial(64, 0), trial(48, 4)));
    expect(cabinet.settings).toMatchObject({ audioDriver: 'direct', bufferFrames: 96 });
    expect(cabinet.facts.Kept).toBe('Direct ALSA, 96 frames');
    expect(isTestingBuffers(cabinet.state)).toBe(false);
    expect(isTestingBuffers(cabinet.choose('Try again').state)).toBe(true);
  });

  it('changes nothing when all fails, or once it has been stopped', () => {
    const failed = testing().send(outcome(trial(512, 1), trial(384, 1)));
    expect(failed.page.warning).toContain('nothing has changed');

    const stopped = testing()
      .choose('Stop')
      .send(outcome(trial(96, 0), trial(64, 0)));
    for (const { settings } of [failed, stopped]) expect(settings.audioDriver).toBe('naudiodon');
  });
});
