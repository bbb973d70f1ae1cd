import { onTestFinished } from 'vitest';
import { openFolderList } from './folder-list.fixture.ts';
import { Store } from './store.ts';

/** A store as its thread drives it, with all that it has said. */
export function openStore(dataFolder: string) {
  const sent = [];
  const store = new Store({ dataFolder, songFolders: [] }, openFolderList, (m) => sent.push(m));
  const news = (kind) =>
    sent.flatMap((message) => (message.news?.kind === kind ? message.news : []));
  let number = 0;
  let isOpen = true;

  function close() {
    if (isOpen) store.close();
    isOpen = false;
  }
  onTestFinished(close);

  return {
    close,
    copy: () => store.copyIfChanged(),
    damage: () => news('damage').map(({ text }) => text),
    retry: () => store.retry(),
    write: (method, ...args) => store.write({ number: ++number, method, args }),
    read: (method, ...args) => store.call({ service: 'records', method, args }),
    library: (method, ...args) => store.call({ service: 'library', method, args }),
    savedCount: () => sent.findLast(({ kind }) => kind === 'saved')?.number ?? 0,
    problem: () => news('storage').at(-1).problem,
    notices: () => news('notice').map(({ text }) => text),
  };
}
