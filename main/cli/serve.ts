import { once } from 'node:events';
import { startSqliteThread } from '../database/sqlite-thread.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import type { ServerTask, ServerReport, ServerSetup } from '../server/server-messages.ts';
import { print } from './print.ts';
import { onStopSignal } from './stop-signals.ts';

export interface ServerOptions {
  readonly dataDir: string;
  readonly json?: boolean;
}

/** Runs the score server, or tends its tokens. Resolves to the exit code. */
export async function runServerTask(
  task: ServerTask,
  { dataDir, json }: ServerOptions,
): Promise<number> {
  const setup: ServerSetup = { file: dataPaths(dataDir).scores, task };
  const thread = startSqliteThread(threadUrl('server'), 'server', setup);
  thread.on('message', (report: ServerReport) => {
    if (report.kind === 'failure') print(process.stderr, report.text.split('\n'));
    else
      print(process.stdout, [
        json ? JSON.stringify({ ...report, kind: undefined }) : textOf(report),
      ]);
  });

  const unlisten = onStopSignal(() => thread.postMessage('stop'));
  const [exitCode] = (await once(thread, 'exit').finally(unlisten)) as [number];
  return exitCode;
}

function textOf(report: Exclude<ServerReport, { kind: 'failure' }>): string {
  switch (report.kind) {
    case 'listening':
      return `Rankings are at ${report.url}. Ctrl+C stops the server.`;
    case 'new-token':
      return `The token of cabinet "${report.name}" is ${report.token}. It is not shown again.`;
    case 'token':
      return `${new Date(report.madeAtMs).toISOString().slice(0, 10)}  ${report.isRevoked ? 'revoked' : 'valid  '}  ${report.name}`;
  }
}
