import { dataPaths, threadUrl } from '../paths.ts';
import type { ServerCalls, ServerReport, ServerTask } from '../server/server-messages.ts';
import { Thread } from '../threads/thread.ts';
import { print } from './print.ts';
import { onStopSignal } from '../process/stop-signals.ts';

export interface ServerOptions {
  readonly dataDir: string;
  readonly json?: boolean;
}

/** Runs the score server, or tends its tokens. Resolves to the exit code. */
export async function runServerTask(
  task: ServerTask,
  { dataDir, json }: ServerOptions,
): Promise<number> {
  const thread = new Thread<ServerCalls, 'stop', ServerReport>({
    url: threadUrl('server'),
    name: 'server',
    onReport(report) {
      if (report.kind === 'failure') print(process.stderr, report.text.split('\n'));
      else
        print(process.stdout, [
          json ? JSON.stringify({ ...report, kind: undefined }) : textOf(report),
        ]);
    },
  });

  const unlisten = onStopSignal(() => thread.send('stop'));
  await thread.callAndClose('run', dataPaths(dataDir).scores, task).finally(unlisten);
  return 0;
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
