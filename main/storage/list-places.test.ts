import { expect, it, onTestFinished, vi } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { listPath, listPlaces } from './list-folder.ts';

function home(files) {
  const at = folderOf(files);
  vi.stubEnv('HOME', at('home'));
  onTestFinished(() => vi.unstubAllEnvs());
  return at;
}

it('lists sticks before the usual folders, and nothing that is not there', async () => {
  const at = home({ 'media/ann/STICK/a.zip': '', 'media/note.txt': '', 'home/a': '' });
  const places = await listPlaces([at('media/ann'), at('media'), at('absent')]);
  expect(places.map(({ name }) => name)).toEqual(['STICK', 'Home']);
});

it.each(['~/My songs', '"HOME/My songs/"', 'My songs', '~/My songs/a.zip'])(
  'takes the typed path %s',
  async (typed) => {
    const at = home({ 'home/My songs/a.zip': '' });
    const { path, entries } = await listPath(typed.replace('HOME', at('home')), ['.zip']);
    expect([path, entries.map(({ name }) => name)]).toEqual([at('home/My songs'), ['..', 'a.zip']]);
  },
);
