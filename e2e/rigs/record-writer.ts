// Books a coin and keeps a play, over and over, and prints each only once its write has resolved.
import { pathToFileURL } from 'node:url';
import { Database } from '../../main/database/database.ts';

const [thread, dataFolder, prefix] = process.argv.slice(2);
const chart = { sha256: 'a'.repeat(64), md5: 'a'.repeat(32), title: 'Scale' };

const { records } = new Database(pathToFileURL(thread), { dataFolder, songFolders: [] }, (news) => {
  if (news.kind === 'storage' || news.kind === 'notice') console.error(JSON.stringify(news));
});

async function printOnceSaved(id: string, write: (id: string) => Promise<void>) {
  await write(id);
  // The pipe fills up while the test is busy.
  await new Promise((resolve) => process.stdout.write(`${id}\n`, resolve));
}

console.log('started');
for (let count = 0; ; count++) {
  const atMs = Date.now();
  await Promise.all([
    printOnceSaved(`${prefix}-coin-${count}`, (id) =>
      records.book({ id, atMs, kind: 'coin', coins: 1, serviceCredits: 0 }),
    ),
    printOnceSaved(`${prefix}-play-${count}`, (id) =>
      records.keepPlay({
        ...{ id, atMs, chart, profileId: 'ann', name: 'ANN', board: 'house', lamp: 'normal' },
        ...{ rules: 'iidx', longNoteMode: 'ln', ratePercent: 100, isAssisted: false, tallies: {} },
        ...{ exScore: count, noteCount: 999, maxCombo: 9, missCount: 9, ghost: [], replay: null },
      }),
    ),
  ]);
}
