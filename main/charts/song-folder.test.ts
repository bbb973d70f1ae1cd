import { symlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from './folder.fixture.ts';
import { pngOf } from './images.fixture.ts';
import { SongFolder } from './song-folder.ts';

const DECOMPOSED = 'ドラム.wav'.normalize('NFD');
const FILES = `kick.ogg both.wav both.ogg Drums/SNARE.FLAC ${DECOMPOSED} v1.2.mp3 odd.oga
  dir.wav/x back.PNG movie.mp4 movie.mpg Old.WMV ../secret.wav ../song-b/secret.wav`.split(/\s+/);

function open() {
  const pathOf = folderOf(Object.fromEntries(FILES.map((name) => [`song/${name}`, pngOf(1, 1)])));
  const inSong = (name) => pathOf(`song/${name}`);
  return { inSong, folder: new SongFolder(inSong('chart.bms')) };
}

describe('SongFolder', () => {
  it.each([
    ['kick.wav', 'kick.ogg'],
    ['\\Drums\\snare.wav', 'Drums/SNARE.FLAC'],
    ['KICK', 'kick.ogg'],
    ['both.ogg', 'both.ogg'],
    ['both.mp3', 'both.wav'],
    ['drums\\snare.wav', 'Drums/SNARE.FLAC'],
    ['.\\drums/../kick.ogg', 'kick.ogg'],
    ['ドラム.wav'.normalize('NFC'), DECOMPOSED],
    ['v1.2', 'v1.2.mp3'],
    ['odd.oga', 'odd.oga'],
  ])('finds %s as %s', (name, file) => {
    const { folder, inSong } = open();
    expect(folder.findSound(name)).toBe(inSong(file));
  });

  it('finds images, but no video', () => {
    const { folder, inSong } = open();
    expect(folder.findImage('Back.bmp')).toBe(inSong('back.PNG'));
    expect(folder.findImage('movie.mp4')).toBeNull();
  });

  it('finds videos, and prefers one that needs no conversion', () => {
    const { folder, inSong } = open();
    expect(folder.findVideo('movie.mpg')).toBe(inSong('movie.mp4'));
    expect(folder.findVideo('old.mp4')).toBe(inSong('Old.WMV'));
    expect(folder.findVideo('back.png')).toBeNull();
  });

  it.each(['', '.', 'none.wav', 'dir.wav', 'kick.ogg/x', 'kick\0.ogg'])(
    'finds no file for %j',
    (name) => expect(open().folder.findSound(name)).toBeNull(),
  );

  it('goes one level up, and no further', () => {
    const { folder, inSong } = open();
    for (const name of ['../secret.wav', '..\\secret.wav', 'Drums/../../secret.wav'])
      expect(folder.findSound(name), name).toBe(inSong('../secret.wav'));

    const beyond = `../../${basename(inSong('..'))}/secret.wav`;
    for (const name of [
      beyond,
      'C:kick.ogg',
      '/kick.ogg',
      '\\\\kick.ogg',
      inSong('../secret.wav'),
    ]) {
      expect(folder.findSound(name), name).toBeNull();
    }
  });

  it('follows a link only if it ends inside the folder', () => {
    const { folder, inSong } = open();
    symlinkSync('kick.ogg', inSong('inside.wav'));
    symlinkSync('../secret.wav', inSong('outside.wav'));
    symlinkSync('../song-b', inSong('sibling'));
    symlinkSync('loop.wav', inSong('loop.wav'));

    expect(folder.findSound('inside.wav')).toBe(inSong('kick.ogg'));
    for (const name of ['outside.wav', 'sibling/secret.wav', 'loop.wav']) {
      expect(folder.findSound(name), name).toBeNull();
    }
  });
});
