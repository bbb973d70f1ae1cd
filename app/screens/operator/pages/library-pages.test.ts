import { expect, it } from 'vitest';
import { inOperatorMenu } from '../../../cabinet/cabinet.fixture.ts';

const listing = {
  path: '/usb',
  entries: [
    { name: 'packs', path: '/usb/packs', isFolder: true },
    { name: 'file', path: '/usb/file', isFolder: false },
  ],
};

it.each([
  [['Library', 'Song folders', 'Add a folder or zip', 'This folder'], 'addSongs', { path: '/usb' }],
  [
    ['Library', 'Song folders', 'Add a folder or zip', 'packs'],
    'listFolder',
    { path: '/usb/packs' },
  ],
  [['Library', 'Tables', 'Add from a file', 'file'], 'addTable', { source: '/usb/file' }],
  [['Players', 'PLAYER', 'Import scores', 'file'], 'importScores', { profileId: 'id1' }],
  [['System', 'Back up', 'This folder'], 'backUp', { folder: '/usb' }],
  [['System', 'Restore', 'file', 'Yes'], 'restore', { file: '/usb/file' }],
])('%j asks for %s', (path, kind, effect) => {
  const cabinet = inOperatorMenu();
  cabinet.answers.listFolder = () => listing;
  expect(
    cabinet
      .choose(...path)
      .requestsOf(kind)
      .at(-1),
  ).toMatchObject(effect);
});

it('passes on an address or a path as it was typed', () => {
  const source = '/media/stick/header.json';
  const cabinet = inOperatorMenu().choose('Library', 'Tables', 'Add from an address').type(source);
  expect(cabinet.requestsOf('addTable')).toEqual([{ source }]);
});

it('a course is named, picked in order, and can be undone', () => {
  const cabinet = inOperatorMenu().choose('Library', 'Courses', 'New course').type('Warm-up');
  cabinet.choose('Warm-up', 'Pick the charts').press('up', 'p1.key1', 'up', 'p1.key1', 'effect');
  expect(cabinet.model.lists.courses).toMatchObject([
    { name: 'Warm-up', charts: [{ sha256: 'c/n' }, { sha256: 'b/only' }] },
  ]);

  cabinet.choose('Back', 'Back', 'Back', 'Undo changes');
  expect(cabinet.model.lists.courses).toEqual([]);
});

it('deleting the profile that plays hands the cabinet to another', () => {
  const cabinet = inOperatorMenu().choose('Players', 'New profile').type('next');
  cabinet.choose('PLAYER', 'Delete PLAYER', 'Yes');
  expect(cabinet.labels).toEqual(['New profile', 'Swap the readers', 'NEXT', 'Back']);
  expect(cabinet.choose('Back', 'Game mode').players).toMatchObject([{ name: 'NEXT' }]);
});
