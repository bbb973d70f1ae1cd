import { once } from 'node:events';
import { join } from 'node:path';
import { BUILD_FOLDER, threadUrl } from '../paths.ts';
import { REQUESTS_A_SECOND } from './guards.ts';
import { identityOf } from './identity.ts';
import { listen } from './listen.ts';
import { scoreService } from './score-service.ts';
import type { ServerReport } from './server-messages.ts';
import type { Store } from './store/store.ts';
import { addToken, listTokens } from './tokens.ts';
import { Verifier, VERIFIER_LIMITS } from './verifier.ts';

const FIRST_CABINET = 'first';
const WAITING_STUDIES = 20;
/** While a database is away, every request fails alike. */
const SAME_FAILURE_MS = 60_000;
/** PostgreSQL's driver gives these no code. */
const LOST_CONNECTION = /^Connection terminated|connection error/;

export interface ServerRun {
  readonly host: string;
  readonly port: number;
  readonly stop: AbortSignal;
  readonly report: (news: ServerReport) => void;
  /** Runs from when the server listens. It has to end once its signal aborts, after the last request. */
  readonly alongside?: (closed: AbortSignal) => Promise<void>;
}

/** Resolves once it has been stopped. */
export async function runServer(
  store: Store,
  { host, port, stop, report, alongside }: ServerRun,
): Promise<void> {
  const verifier = new Verifier(threadUrl('verifier'));
  const student = new Verifier(threadUrl('verifier'), {
    ...VERIFIER_LIMITS,
    waitingJobs: WAITING_STUDIES,
  });
  const told = new Set<string>();
  const service = scoreService({
    ...{ store, verifier, student },
    nowMs: Date.now,
    pageFolder: join(BUILD_FOLDER, 'score-page'),
    rates: REQUESTS_A_SECOND,
    onFailure(error) {
      const { message, stack = message } = error;
      if (told.has(message)) return;
      told.add(message);
      setTimeout(() => told.delete(message), SAME_FAILURE_MS).unref();
      // One with a code comes from the database or the system, and is no bug of ours.
      const isOutside = 'code' in error || LOST_CONNECTION.test(message);
      report({ kind: 'notice', text: isOutside ? `A request failed: ${message}` : stack });
    },
  });

  const { server, url } = await listen(service, await store.write(identityOf), host, port);
  const token = await store.write(async (db) =>
    (await listTokens(db)).length === 0 ? addToken(db, FIRST_CABINET, Date.now()) : null,
  );
  if (token) report({ kind: 'new-token', name: FIRST_CABINET, token });
  report({ kind: 'listening', url });

  const closing = new AbortController();
  const companion = alongside?.(closing.signal);
  if (!stop.aborted) await once(stop, 'abort');
  // A cabinet sends again what has had no answer.
  server.close();
  server.closeAllConnections();
  verifier.close();
  student.close();
  closing.abort();
  await companion;
}
