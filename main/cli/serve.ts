// The commands of the score server.
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { SERVER_PORT } from '../../app/model/settings/network-settings.ts';
import { threadUrl } from '../paths.ts';
import { onStopSignal } from '../process/stop-signals.ts';
import type { ServerCalls, ServerReport, ServerTask } from '../server/server-messages.ts';
import { Thread } from '../threads/thread.ts';
import { nonBlank, parsePort } from './arguments.ts';
import { print } from './print.ts';

interface ServerOptions {
  readonly dataDir: string;
  readonly database?: string;
  readonly json?: boolean;
}

export function addServerCommands(program: Command): void {
  /** `taskOf` gets what Commander gives an action: the arguments, and then the options. */
  function define(
    parent: Command,
    usage: string,
    help: string,
    taskOf: (...given: never[]) => ServerTask,
  ): Command {
    const command = parent.command(usage).description(help);
    return command.action((...given) =>
      runServerTask(taskOf(...(given as never[])), command.optsWithGlobals()),
    );
  }
  const onAnyStore: typeof define = (...definition) =>
    define(...definition).option('--database <url>', 'use PostgreSQL, not the data folder');

  onAnyStore(
    program,
    'serve',
    'run the score server',
    ({ host, port }: { host: string; port: number }) => ({ kind: 'serve', host, port }),
  )
    .option('--host <address>', 'where to listen; 0.0.0.0 is every network', nonBlank, '127.0.0.1')
    .option('--port <n>', 'the TCP port; 0 takes a free one', parsePort, SERVER_PORT);

  const token = program.command('token').description("tend the score server's tokens");
  onAnyStore(token, 'add', 'make a token for a cabinet', (name: string) => ({
    kind: 'add-token',
    name,
  })).argument('<name>', 'of the cabinet', nonBlank);
  onAnyStore(token, 'revoke', 'shut a cabinet out, at once', (name: string) => ({
    kind: 'revoke-token',
    name,
  })).argument('<name>', 'of the cabinet', nonBlank);
  onAnyStore(token, 'list', 'name every cabinet that has had one', () => ({ kind: 'list-tokens' }));

  const server = program.command('server').description("tend the score server's players and data");
  onAnyStore(
    server,
    'card <player> <card>',
    'give a profile a card, with a new PIN',
    (playerId: string, card: string) => ({ kind: 'give-card', playerId, card }),
  );
  onAnyStore(
    server,
    'allow <player> <cabinet>',
    'let a cabinet act as the one that made a profile',
    (playerId: string, cabinet: string) => ({ kind: 'allow', playerId, cabinet }),
  );
  onAnyStore(
    server,
    'log [player]',
    'list the latest changes to profiles',
    (playerId?: string) => ({ kind: 'list-changes', playerId }),
  );
  define(
    server,
    'move <url>',
    'copy scores.db into an empty PostgreSQL database',
    (url: string) => ({ kind: 'move', url: checkedUrl(url) }),
  );

  const table = server
    .command('table')
    .description('tend the tables by which the page counts lamps');
  onAnyStore(table, 'add <source>', 'add a table, or bring it up to date', (source: string) => ({
    kind: 'add-table',
    source,
  }));
  onAnyStore(table, 'remove <name>', 'forget a table', (name: string) => ({
    kind: 'remove-table',
    name,
  }));
  onAnyStore(table, 'list', 'name each table', () => ({ kind: 'list-tables' }));
}

/** Commander's own refusal would repeat the address, with any password in it. */
function checkedUrl(url: string): string {
  if (/^postgres(ql)?:\/\//.test(url)) return url;
  throw new Error('Give the database as postgres://USER@HOST/NAME.');
}

async function runServerTask(
  task: ServerTask,
  { dataDir, database, json }: ServerOptions,
): Promise<void> {
  const home = {
    dataFolder: resolve(dataDir),
    databaseUrl: database === undefined ? undefined : checkedUrl(database),
  };
  const thread = new Thread<ServerCalls, 'stop', ServerReport>({
    url: threadUrl('server'),
    name: 'server',
    onReport(report) {
      if (report.kind === 'notice') print(process.stderr, report.text.split('\n'));
      else
        print(process.stdout, [
          json ? JSON.stringify({ ...report, kind: undefined }) : textOf(report),
        ]);
    },
  });

  const unlisten = onStopSignal(() => thread.send('stop'));
  await thread.callAndClose('run', home, task).finally(unlisten);
}

function textOf(report: Exclude<ServerReport, { kind: 'notice' }>): string {
  switch (report.kind) {
    case 'listening':
      return `Rankings are at ${report.url}. Ctrl+C stops the server.`;
    case 'new-token':
      return `The token of cabinet "${report.name}" is ${report.token}. It is not shown again.`;
    case 'token':
      return `${new Date(report.madeAtMs).toISOString().slice(0, 10)}  ${report.isRevoked ? 'revoked' : 'valid  '}  ${report.name}`;
    case 'new-pin':
      return `The card is now ${report.name}'s, with the PIN ${report.pin}. It is not shown again.`;
    case 'change': {
      const by = report.cabinet === null ? 'the owner' : `"${report.cabinet}"`;
      return `${new Date(report.atMs).toISOString()}  ${report.name} (${report.playerId}): ${report.change}, by ${by}`;
    }
    case 'table':
      return `${report.name}: ${report.charts} charts`;
    case 'moved':
      return `Scores copied: ${report.scores}. From now on, give "vblank serve" that --database.`;
  }
}
