import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { largestDifference, sine, steady } from '../../native-io/audio/sounds.fixture.ts';
import { decodeSound } from '../sound/decode-sound.ts';
import { DECODER_THREAD, folderWith } from '../sound/song-files.fixture.ts';
import { wav } from '../sound/sound-files.fixture.ts';
import { runRender } from './render.ts';

const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
afterEach(() => vi.clearAllMocks());

async function render(
  chartName: string,
  files: Record<string, string | Buffer>,
  outName = 'out.wav',
) {
  const folder = await folderWith(files);
  const out = join(folder, outName);
  const code = await runRender(join(folder, chartName), { out, json: true }, DECODER_THREAD);
  return { code, out, read: async () => (await decodeSound(await readFile(out)))[0] };
}

it('puts background, notes and releases on their samples, and warns of a missing sound', async () => {
  const chart = `#BPM 240\n#WAV01 a.wav\n#WAV02 b.wav\n#WAV03 c.wav\n#WAV04 gone.wav
    #00001:01\n#00011:00020004\n#00152:0203\n#00133:0001`;
  const levels = { 'a.wav': 0.125, 'b.wav': 0.25, 'c.wav': 0.5 };
  const sounds = Object.entries(levels).map(([name, level]) => [name, wav([steady(level, 1)])]);

  const { code, out, read } = await render('a.bms', {
    'a.bms': chart,
    ...Object.fromEntries(sounds),
  });

  expect(code).toBe(0);
  expect([...(await read()).entries()].filter(([, sample]) => sample !== 0)).toEqual([
    [0, expect.closeTo(0.125, 3)],
    [12_000, expect.closeTo(0.25, 3)],
    [48_000, expect.closeTo(0.25, 3)],
    [72_000, expect.closeTo(0.5, 3)],
  ]);
  expect(errors).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('gone.wav'));
  expect(JSON.parse(printed.mock.calls[0][0])).toMatchObject({ out, seconds: expect.closeTo(1.5) });
});

it.each(['a.bms', 'a.wav'])("does not write over the song's %s", async (name) => {
  const files = { 'a.bms': Buffer.from('#WAV01 a.wav\n#00011:01'), 'a.wav': wav([steady(0.5, 9)]) };
  const { code, out } = await render('a.bms', files, name);
  expect([code, await readFile(out)]).toEqual([1, files[name]]);
});

it("names a sound without obeying the terminal's codes in it", async () => {
  await render('a.bms', { 'a.bms': '#WAV01 a\x1b[2J.wav\n#00011:01' });
  expect(errors).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('a\\u001b[2J.wav'));
});

it('joins the slices of a bmson sound back into the file', async () => {
  const tone = sine(110, 48_000);
  const notes = [0, 100, 170, 333].map((y, index) => ({ x: index, y, l: 0, c: index > 0 }));
  const chart = JSON.stringify({
    version: '1.0.0',
    info: { title: 'Slices', init_bpm: 150, resolution: 240, mode_hint: 'beat-7k' },
    sound_channels: [{ name: 'tone.wav', notes }],
  });

  const { read } = await render('a.bmson', { 'a.bmson': chart, 'tone.wav': wav([tone]) });
  const mix = await read();
  expect(mix).toHaveLength(tone.length);
  expect(largestDifference(mix, tone)).toBeLessThan(2e-4);
});

it.each([
  ['gone.bms: the file does not exist', 'gone.bms', 'out.wav'],
  ['out.wav: cannot be written', 'a.bms', 'nowhere/out.wav'],
  ['slow.bms: the song is longer than', 'slow.bms', 'out.wav'],
])('fails with "%s"', async (message, chartName, outName) => {
  const files = {
    'a.bms': '#BPM 120\n#00111:01',
    'slow.bms': '#BPM 1\n#WAV01 a.wav\n#10011:01',
  };
  const { code, out } = await render(chartName, files, outName);

  expect(code).toBe(1);
  expect(errors).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(message));
  expect(existsSync(out)).toBe(false);
});
