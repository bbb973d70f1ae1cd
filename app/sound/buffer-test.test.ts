import { describe, expect, it } from 'vitest';
import { nextSize, outputsToTry, pickOf, type Trial } from './buffer-test.ts';
import { DEFAULT_OUTPUT, WASAPI, type Driver } from './output.ts';

/** Runs a round on a machine that has underruns at these sizes. */
function roundOf(driver: Driver, isBad: (frames: number) => boolean, extraUs = 0) {
  const round: Trial[] = [];
  for (let frames; (frames = nextSize(round)) !== null;) {
    round.push({
      choice: { ...DEFAULT_OUTPUT, driver, bufferFrames: frames },
      outcome: { underruns: +isBad(frames), latencyUs: 60 * frames + extraUs },
    });
  }
  return round;
}

const pickAmong = (...rounds: Trial[][]) => pickOf({ rounds, trying: null, isDone: true })?.choice;

describe('a round', () => {
  it('steps down until two sizes in a row have failed', () => {
    const round = roundOf('direct', (frames) => frames < 128);
    expect(round.map(({ choice }) => choice.bufferFrames)).toEqual([
      512, 384, 256, 192, 128, 96, 64,
    ]);
  });

  it.each([
    ['everything is clean', () => false, 48],
    ['64 is the smallest clean size', (frames: number) => frames < 64, 96],
    ['a large size has a stray underrun', (frames: number) => frames === 256 || frames < 64, 96],
    ['a small size is clean by luck', (frames: number) => frames < 128 && frames !== 64, 192],
    ['nothing is clean', () => true, undefined],
  ])('where %s', (_, isBad, frames) => {
    expect(pickAmong(roundOf('direct', isBad))?.bufferFrames).toBe(frames);
  });
});

it('picks the output that sounds soonest, not the smallest size', () => {
  const slow = roundOf('naudiodon', () => false, 11_000);
  expect(
    pickAmong(
      slow,
      roundOf('direct', (frames) => frames < 96),
    ),
  ).toMatchObject({
    driver: 'direct',
    bufferFrames: 128,
  });
  expect(
    pickAmong(
      slow,
      roundOf('direct', (frames) => frames < 256),
    )?.driver,
  ).toBe('naudiodon');
});

describe('the outputs to try', () => {
  const reachable = [
    { hostApi: 'MME', name: 'Speakers' },
    { hostApi: WASAPI, name: 'Speakers' },
    { hostApi: WASAPI, name: 'DAC' },
    { hostApi: 'ASIO', name: 'DAC ASIO' },
  ];
  const namesFor = (chosen: object) =>
    outputsToTry({ ...DEFAULT_OUTPUT, ...chosen }, reachable).map(
      ({ driver, hostApi, isExclusive }) => `${driver} ${hostApi}${isExclusive ? '!' : ''}`,
    );

  it.each([
    [{}, ['naudiodon null', 'direct MME', `direct ${WASAPI}`, `direct ${WASAPI}!`, 'direct ASIO']],
    [{ hostApi: 'MME' }, ['naudiodon MME', 'direct MME']],
    [{ device: 'DAC' }, ['naudiodon null', `direct ${WASAPI}`, `direct ${WASAPI}!`]],
  ])('keep to the choice %j', (chosen, names) => {
    expect(namesFor(chosen)).toEqual(names);
  });
});
