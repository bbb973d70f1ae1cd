// Holds the link's socket, and talks to the score server.
import { parentPort } from 'node:worker_threads';
import { monotonicClock } from '../monotonic-clock.ts';
import { LinkSocket } from './link-socket.ts';
import type { NetworkCommand, NetworkReport } from './network-messages.ts';
import { sendRequest } from './send-request.ts';

const HEARTBEAT_MS = 500;

const report = (message: NetworkReport): void => parentPort?.postMessage(message);
let link: LinkSocket | null = null;

setInterval(() => report({ kind: 'heartbeat' }), HEARTBEAT_MS);

parentPort?.on('message', (command: NetworkCommand) => {
  switch (command.kind) {
    case 'open-link':
      link?.close();
      link =
        command.options &&
        new LinkSocket(command.options, monotonicClock, {
          onNews: (news) => report({ kind: 'link', news }),
          onProblem: (problem) => report({ kind: 'link-problem', problem }),
        });
      break;
    case 'link':
      link?.command(command.command);
      break;
    case 'request':
      void sendRequest(command.request).then((outcome) =>
        report({ kind: 'response', number: command.number, outcome }),
      );
      break;
    case 'close':
      process.exit();
  }
});
