import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { folderOf } from './folder.fixture.ts';
import { readShowable } from './image-file.ts';
import { SongFolder } from './song-folder.ts';

it('turns a TGA into a PNG, top row first', async () => {
  const header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 24, 0];
  const pathOf = folderOf({ 'a.TGA': Buffer.of(...header, 255, 0, 0, 0, 0, 255) });
  const path = new SongFolder(pathOf('a.bms')).findImage('a.bmp');
  expect([...decode(await readShowable(path)).data]).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);
});

it('shows a 16-bit TGA whatever its alpha bit says', async () => {
  const header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 16, 1];
  const pathOf = folderOf({ 'a.tga': Buffer.of(...header, 0x00, 0xfc) });
  expect([...decode(await readShowable(pathOf('a.tga'))).data]).toEqual([255, 0, 0, 255]);
});
