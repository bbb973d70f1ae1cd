import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../app/random.ts';
import { largestDifference, peakOf, sine } from '../../native-io/audio/sounds.fixture.ts';
import { decodeSound } from './decode-sound.ts';
import {
  chunk,
  encode,
  flac,
  FLAC_FRAME_SAMPLES,
  formatChunk,
  pcm,
  riff,
  wav,
  words,
} from './sound-files.fixture.ts';

const LEFT = sine(440, 50 * FLAC_FRAME_SAMPLES);
const RIGHT = sine(660, LEFT.length, 0.25);

async function expectSound(file: Buffer, expected: Float32Array[], tolerance = 1e-4) {
  const channels = await decodeSound(file);
  expect(channels.map(({ length }) => length)).toEqual(expected.map(({ length }) => length));
  channels.forEach((channel, index) => {
    expect(largestDifference(channel, expected[index])).toBeLessThan(tolerance);
  });
}

describe('WAV', () => {
  const data = chunk('data', pcm([LEFT]));

  it.each([8, 16, 24, 32])('of %d bits', (bits) =>
    expectSound(wav([LEFT, RIGHT], { bits }), [LEFT, RIGHT], bits === 8 ? 0.01 : 1e-4),
  );

  it('of floats, in the extensible format', () => {
    const extension = words(22, 32, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0);
    const format = formatChunk({ tag: 0xfffe, bits: 32, extension });
    return expectSound(riff(format, chunk('data', Buffer.from(LEFT.buffer))), [LEFT]);
  });

  it.each([
    {
      name: 'IMA',
      format: { tag: 0x11, blockBytes: 8, extension: words(2, 9) },
      block: Buffer.concat([words(1000, 0), Buffer.of(0x04, 0, 0, 0)]),
      samples: [1000, 1007, 1008, 1009, 1009, 1009, 1009, 1009, 1009],
    },
    {
      name: 'Microsoft',
      format: { tag: 2, blockBytes: 8, extension: words(8, 4, 1, 256, 0) },
      block: Buffer.concat([Buffer.of(0), words(16, 2000, 1000), Buffer.of(0x2f)]),
      samples: [1000, 2000, 2032, 2016],
    },
  ])('of $name ADPCM', ({ format, block, samples }) => {
    const file = riff(formatChunk({ ...format, bits: 4 }), chunk('data', block));
    return expectSound(file, [Float32Array.from(samples, (sample) => sample / 32_768)], 1e-6);
  });

  it.each([true, false])('with chunks of odd size, padded: %s', (padded) => {
    const odd = chunk('LIST', Buffer.from('odd'), padded);
    return expectSound(riff(odd, formatChunk({}), odd, data, odd), [LEFT]);
  });

  it('cut off in the middle of a sample', () =>
    expectSound(wav([LEFT]).subarray(0, 44 + 201), [LEFT.subarray(0, 100)]));

  it('whose data size was never filled in', () =>
    expectSound(riff(formatChunk({}), chunk('data', Buffer.alloc(0)), pcm([LEFT])), [LEFT]));

  it.each([
    ['mp3', 0x55],
    ['ogg', 0x674f],
  ] as const)('around an %s stream', async (format, tag) => {
    const stream = await encode(format, [LEFT]);
    await expectSound(riff(formatChunk({ tag }), chunk('data', stream)), await decodeSound(stream));
  });

  it('with twin channels, as mono', () => expectSound(wav([LEFT, LEFT]), [LEFT]));

  it('in surround, with no channel lost', () => {
    const silence = new Float32Array(LEFT.length);
    return expectSound(wav([silence, silence, LEFT, LEFT]), [LEFT]);
  });
});

describe('compressed sound', () => {
  it('is read from FLAC', () => expectSound(flac(LEFT), [LEFT]));

  it('is read from Ogg files in a row, whole, cut off or followed by junk', async () => {
    const stereo = await encode('ogg', [LEFT, RIGHT]);
    await expectSound(stereo, [LEFT, RIGHT], 0.1);
    await decodeSound(stereo.subarray(0, -50)).catch(() => {});
    await expectSound(await encode('ogg', [RIGHT]), [RIGHT], 0.1);
    await expectSound(Buffer.concat([stereo, Buffer.alloc(99)]), [LEFT, RIGHT], 0.1);
  });

  it('is read from a long Ogg file to its last sample', async () => {
    const random = seededRandom(1);
    const noisy = sine(440, 500_001).map((sample) => sample + 0.1 * (random() - 0.5));
    const file = await encode('ogg', [noisy]);
    expect(file.length).toBeGreaterThan(65_536);
    await expectSound(file, [noisy], 0.2);
  });

  it('is read from MP3', async () => {
    const channels = await decodeSound(await encode('mp3', [LEFT, RIGHT]));
    expect(channels.map(peakOf)).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.25, 1)]);
  });
});

describe('a bad file', () => {
  it.each([
    ['not WAV, Ogg, FLAC or MP3', Buffer.alloc(0)],
    ['it is gif, not WAV', Buffer.from('GIF89a and so on')],
    ['no format or no data', riff(formatChunk({}))],
    ['holds no sound', riff(formatChunk({}), chunk('data', Buffer.alloc(1)))],
    ['Unsupported WAV format', riff(formatChunk({ tag: 0x22 }), chunk('data', pcm([LEFT])))],
    ['0 Hz is out of range', wav([LEFT], { rate: 0 })],
    ['longer than 20 minutes', wav([LEFT], { rate: 10 })],
  ])('is refused: %s', (cause, file) => expect(decodeSound(file)).rejects.toThrow(cause));
});

describe('as players have them', () => {
  const data = chunk('data', pcm([LEFT, RIGHT]));
  const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  const ID3 = Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\x01\x01'), Buffer.alloc(129, 7)]);

  it.each([0, 1, 2, 8])('a WAV whose block size is given as %d', (blockBytes) =>
    expectSound(riff(formatChunk({ channels: 2, blockBytes }), data), [LEFT, RIGHT]),
  );

  it('a WAV whose data comes first', () =>
    expectSound(riff(data, formatChunk({ channels: 2 })), [LEFT, RIGHT]));

  it('an empty WAV, whatever follows its data', async () => {
    for (const rest of [
      [],
      [chunk('LIST', Buffer.from('INFO an editor'))],
      [Buffer.from('TAG'.padEnd(128, 'z'))],
    ])
      await expectSound(riff(formatChunk({}), chunk('data', Buffer.alloc(0)), ...rest), [
        Float32Array.of(0),
      ]);
  });

  it.each([[ID3], [Buffer.alloc(513)], [ID3, Buffer.alloc(9), ID3]])(
    'any format behind a tag or zeros: %#',
    async (...prefix) => {
      for (const file of [
        wav([LEFT]),
        flac(LEFT),
        await encode('ogg', [LEFT]),
        await encode('mp3', [LEFT]),
      ])
        await expectSound(Buffer.concat([...prefix, file]), await decodeSound(file));
    },
  );

  it('GSM, as ffmpeg decodes it', async () =>
    expectSound(fixture('gsm.wav'), await decodeSound(fixture('gsm-decoded.wav')), 0.01));

  it('Opus', () => expectSound(fixture('opus.ogg'), [sine(440, 9600)], 0.06));

  it('a chained Ogg, whose links differ in codec, rate and channels', async () => {
    const links = [
      await encode('ogg', [LEFT], 22_050),
      fixture('opus.ogg'),
      await encode('ogg', [LEFT, RIGHT]),
    ];
    const alone = await Promise.all(links.map(decodeSound));
    const expected = [0, 1].map((side) =>
      Float32Array.from(alone.flatMap((each) => [...(each[side] ?? each[0])])),
    );
    await expectSound(Buffer.concat(links), expected);
  });
});
