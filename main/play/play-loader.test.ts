import { renameSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { loadChart } from '../charts/load-chart.ts';
import { readSongHere } from '../songs/song-reads.ts';
import { SoundKeeper } from '../sound/sound-keeper.ts';
import { PlayLoader } from './play-loader.ts';

async function load(asItBegins: (pathOf: (name: string) => string) => void) {
  const pathOf = folderOf({ 'song/a.bms': '#BPM 120\n#WAV01 a.wav\n#00111:01' });
  const loaded = loadChart(pathOf('song/a.bms'), () => 1);
  const loader = new PlayLoader(
    1,
    {
      keeper: new SoundKeeper({}),
      sendToView: () => loader.onImageProgress({ playId: 1, done: 0, failed: [] }),
    },
    ({ info }) => info && asItBegins(pathOf),
  );
  return loader.load(loaded, readSongHere, new AbortController().signal);
}

it('plays a song that lacks a sound, with a warning', async () => {
  expect(inEnglish((await load(() => {})).warnings)).toContain('missing sound: a.wav');
});

it('fails if the folder is renamed as it loads', async () => {
  const rename = (pathOf) => renameSync(pathOf('song'), pathOf('other'));
  await expect(load(rename)).rejects.toThrow('moved or deleted');
});
