// Phones' requests, their encryption and their files stay off the main thread.
import { constants } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { lowerPriority } from '../../native-io/threads/lower-priority.ts';
import { serve } from '../../native-io/threads/serve.ts';
import { PhoneServer, type PhoneFolders } from './phone-server.ts';
import type { PhoneOrder, PhoneReport } from './thread-messages.ts';

const report = (message: PhoneReport): void => parentPort?.postMessage(message);
let server: PhoneServer | null = null;

function obey(order: PhoneOrder): void {
  if (order.kind === 'access') {
    server ??= new PhoneServer(workerData as PhoneFolders, order.access, '0.0.0.0', report);
    return server.follow(order.access);
  }
  const { connection } = server?.connections.get(order.connection) ?? {};
  if (order.kind === 'send') connection?.send(order.message);
  else void connection?.sendFile(order.path);
}

lowerPriority(constants.priority.PRIORITY_BELOW_NORMAL);
serve({ onCommand: obey });
