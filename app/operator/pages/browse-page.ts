// A file chooser that works from the cabinet's buttons.
import type { CabinetState } from '../../cabinet/state.ts';
import { BACK, type MenuAction, type MenuItem, type PageBuilder } from '../menu.ts';
import type { OperatorScreen } from '../operator-screen.ts';

export type BrowsePurpose = 'songs' | 'table' | 'scores' | 'back-up' | 'restore' | 'portaudio';

interface BrowseRules {
  readonly title: string;
  /** Of the files that are listed. */
  readonly endings: readonly string[];
  readonly onFolder?: (path: string) => MenuAction;
  readonly onFile?: (path: string, state: CabinetState, screen: OperatorScreen) => MenuAction;
}

const addSongs = (path: string): MenuAction => ({
  effect: { kind: 'add-songs', path },
  go: 'back',
});

const RULES_BY_PURPOSE: Readonly<Record<BrowsePurpose, BrowseRules>> = {
  songs: { title: 'Add songs', endings: ['.zip'], onFolder: addSongs, onFile: addSongs },
  table: {
    title: 'Add a table',
    endings: ['.json', '.html', '.htm'],
    onFile: (source) => ({ effect: { kind: 'add-table', source }, go: 'back' }),
  },
  scores: {
    title: 'Import scores',
    endings: ['.db'],
    onFile: (file, { roster }, { subject }) => {
      const profileId = roster?.[subject]?.id ?? '';
      return { effect: { kind: 'import-scores', profileId, file }, go: 'back' };
    },
  },
  portaudio: {
    title: 'PortAudio library',
    endings: ['.dll', '.dylib', '.so', '.so.2'],
    onFile: (portAudioLibrary) => ({ settings: { portAudioLibrary }, go: 'back' }),
  },
  'back-up': {
    title: 'Back up to',
    endings: [],
    onFolder: (folder) => ({ effect: { kind: 'back-up', folder }, go: 'back' }),
  },
  restore: {
    title: 'Restore from',
    endings: ['.zip'],
    onFile: (file) => {
      const warning = `The cabinet starts again as ${file} has it. What it has now is kept in the data folder.`;
      const action = { effect: { kind: 'restore', file } } as const;
      return { screen: { question: { title: 'Restore', warning, action } }, go: 'confirm' };
    },
  },
};

/** The item that opens the chooser. */
export function browse(label: string, purpose: BrowsePurpose, help: string): MenuItem {
  const effect = {
    kind: 'list-folder',
    path: null,
    endings: RULES_BY_PURPOSE[purpose].endings,
  } as const;
  return { label, help, select: { screen: { browsing: purpose }, effect, go: 'browse' } };
}

export const browsePage: PageBuilder = (state, screen) => {
  const { title, endings, onFolder, onFile } = RULES_BY_PURPOSE[screen.browsing];
  const { listing } = state.machine;
  if (!listing) return { title, items: [BACK] };

  const entries = listing.entries.map(({ name, path, isFolder }): MenuItem => {
    if (!isFolder) return { label: name, help: path, select: onFile?.(path, state, screen) };
    const effect = { kind: 'list-folder', path, endings } as const;
    return { label: name, value: 'Folder', help: path, select: { screen: { cursor: 0 }, effect } };
  });
  const here = onFolder && {
    label: 'This folder',
    help: listing.path,
    select: onFolder(listing.path),
  };
  return {
    title,
    facts: [['In', listing.path]],
    items: [...(here ? [here] : []), ...entries, BACK],
  };
};
