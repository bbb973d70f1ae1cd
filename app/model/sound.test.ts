import { describe, expect, it } from 'vitest';
import { inOperatorMenu, TestCabinet } from '../cabinet/cabinet.fixture.ts';
import { WASAPI } from '../devices/sound/output.ts';
import { outputChoiceOf } from './settings/output-choice.ts';
import { withBufferUse } from './sound.ts';

const noticesOf = (cabinet) => cabinet.view.warnings;

function playingOn(cabinet, hostApi, fallback = null, driver = 'direct') {
  cabinet.cabinet.onAudioStatus({
    state: 'playing',
    driver,
    device: 'DAC',
    bufferFrames: 64,
    hostApi,
    fallback,
    latencyUs: 4000,
  });
  return cabinet;
}

describe('gaps in a song', () => {
  const use = { seconds: 100, underruns: 2, freezes: 0, peakShare: 1 };
  const after = (driver) =>
    playingOn(new TestCabinet().boot(), 'ALSA', null, driver).change((model) =>
      withBufferUse(model, use),
    );

  it('make the automatic buffer grow, with no word to the guest', () => {
    const cabinet = after('automatic');
    expect(cabinet.model.tunings).toMatchObject([{ hostApi: 'ALSA', name: 'DAC', frames: 96 }]);
    expect(noticesOf(cabinet)).toEqual([]);
  });

  it('leave a size that the operator has chosen alone', () => {
    const { model, settings } = after('direct');
    expect([model.tunings, settings.bufferFrames]).toEqual([[], 128]);
  });
});

describe("an era's audio API", () => {
  const asked = { era: 27, audioDriver: 'direct', usesEraHostApi: true };
  const noticesOn = (hostApi, settings) =>
    noticesOf(playingOn(new TestCabinet({ settings: { ...asked, ...settings } }), hostApi));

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
  const cabinet = playingOn(new TestCabinet(), 'ALSA', 'It is not there');
  expect(noticesOf(cabinet)).toEqual(['It is not there. "DAC" on ALSA stands in.']);
});
