// Serves SpiceAPI and feeds the LED strips, from memory that the IO thread writes.
import { constants } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { stripPixels, testPixels } from '../../app/devices/lamps/strips.ts';
import type { SpicePorts } from '../../app/net/spice/spice-ports.ts';
import type { UiText } from '../../app/ui-text.ts';
import { LiveState } from '../io/live-state.ts';
import { monotonicClock } from '../monotonic-clock.ts';
import { lowerPriority } from '../threads/lower-priority.ts';
import { serve } from '../threads/serve.ts';
import type { AccessoryOrders, AccessoryReport } from './accessory-messages.ts';
import { SpiceServer, type SpiceOptions } from './spice-server.ts';
import { StripSender } from './strip-sender.ts';

/** WLED draws no faster. */
const FRAME_MS = 16;

const live = new LiveState(workerData as SharedArrayBuffer);
const report = (message: AccessoryReport): void => parentPort?.postMessage(message);

let orders: AccessoryOrders | null = null;
let spice: SpiceServer | null = null;
let senders: StripSender[] = [];

function openSpice(options: SpiceOptions, { facts }: AccessoryOrders): SpiceServer {
  const ports: SpicePorts = {
    facts: () => orders?.facts ?? facts,
    moment: () => live.momentAt(monotonicClock()),
    levelOf: (lamp) => live.levelOf(lamp),
    act: (action) => report({ kind: 'action', action, timeUs: monotonicClock() }),
  };
  return new SpiceServer(options, ports, (spiceProblem) =>
    report({ kind: 'problems', problems: { spiceProblem } }),
  );
}

function follow(next: AccessoryOrders): void {
  if (!isDeepStrictEqual(next.spice, orders?.spice)) {
    spice?.close();
    report({ kind: 'problems', problems: { spiceProblem: null } });
    spice = next.spice && openSpice(next.spice, next);
  }
  if (!isDeepStrictEqual(next.strips, orders?.strips)) {
    for (const sender of senders) sender.close();
    const problems = next.strips.map((): UiText | null => null);
    const tell = (): void =>
      report({ kind: 'problems', problems: { stripProblem: problems.find(Boolean) ?? null } });
    senders = next.strips.map(
      (strip, at) =>
        new StripSender(strip, (problem) => {
          problems[at] = problem;
          tell();
        }),
    );
    tell();
  }
  orders = next;
}

setInterval(() => {
  spice?.controls.tick();
  const moment = live.momentAt(monotonicClock());
  senders.forEach((sender, at) =>
    sender.show(
      at === orders?.testedStrip ? testPixels(sender.strip) : stripPixels(sender.strip, moment),
      moment.nowUs,
    ),
  );
}, FRAME_MS);
lowerPriority(constants.priority.PRIORITY_BELOW_NORMAL);
serve({ onCommand: follow });
