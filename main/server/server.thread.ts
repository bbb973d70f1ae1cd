// Runs one task on scores.db. Any command ends a server.
import { join } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { parentPort } from 'node:worker_threads';
import { serve } from '../../native-io/threads/serve.ts';
import { BUILD_FOLDER, threadUrl } from '../paths.ts';
import { REQUESTS_A_SECOND } from './guards.ts';
import { listen } from './listen.ts';
import { scoreService } from './score-service.ts';
import { openScores } from './scores-file.ts';
import type { ServerCalls, ServerReport, ServerTask } from './server-messages.ts';
import { addToken, listTokens, revokeToken } from './tokens.ts';
import { Verifier } from './verifier.ts';

const FIRST_CABINET = 'first';
const stopping = Promise.withResolvers<'stop'>();

function report(news: ServerReport): void {
  parentPort?.postMessage(news);
}

function issueToken(db: DatabaseSync, name: string): void {
  report({ kind: 'new-token', name, token: addToken(db, name, Date.now()) });
}

async function runServer(db: DatabaseSync, host: string, port: number): Promise<void> {
  const verifier = new Verifier(threadUrl('verifier'));
  const service = scoreService({
    db,
    verifier,
    nowMs: Date.now,
    pageFolder: join(BUILD_FOLDER, 'score-page'),
    rates: REQUESTS_A_SECOND,
    onFailure: (error) => report({ kind: 'failure', text: error.stack ?? error.message }),
  });
  const { server, url } = await listen(service, host, port);
  if (listTokens(db).length === 0) issueToken(db, FIRST_CABINET);
  report({ kind: 'listening', url });

  await stopping.promise;
  // A cabinet sends again what has had no answer.
  server.close();
  server.closeAllConnections();
  verifier.close();
}

async function run(db: DatabaseSync, task: ServerTask): Promise<void> {
  switch (task.kind) {
    case 'serve':
      return runServer(db, task.host, task.port);
    case 'add-token':
      issueToken(db, task.name);
      break;
    case 'revoke-token':
      revokeToken(db, task.name);
      break;
    case 'list-tokens':
      for (const token of listTokens(db)) report({ kind: 'token', ...token });
  }
}

const calls: ServerCalls = {
  async run(file, task) {
    using db = openScores(file);
    await run(db, task);
  },
};
serve({ calls, onCommand: stopping.resolve });
