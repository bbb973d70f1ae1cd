// Holds the link's socket, and talks to the score server.
import { parentPort } from 'node:worker_threads';
import { monotonicClock } from '../monotonic-clock.ts';
import { serve } from '../threads/serve.ts';
import { LinkSocket } from './link-socket.ts';
import type { NetworkCalls, NetworkCommand, NetworkReport } from './network-messages.ts';
import { sendRequest } from './send-request.ts';

const HEARTBEAT_MS = 500;

const report = (message: NetworkReport): void => parentPort?.postMessage(message);
let link: LinkSocket | null = null;

setInterval(() => report({ kind: 'heartbeat' }), HEARTBEAT_MS);

function onCommand(command: NetworkCommand): void {
  if (command.kind === 'link') return link?.command(command.command);

  link?.close();
  link =
    command.options &&
    new LinkSocket(command.options, monotonicClock, {
      onNews: (news) => report({ kind: 'link', news }),
      onProblem: (problem) => report({ kind: 'link-problem', problem }),
    });
}

serve({ calls: { sendRequest } satisfies NetworkCalls, onCommand });
