import { fork } from 'node:child_process';
import { once } from 'node:events';
import { sideOf } from '../../app/rules/chart/lanes.ts';
import { usualReport, vendorDescriptor } from '../../app/devices/hid/descriptors.fixture.ts';
import type { InputChange } from '../../app/devices/input/cabinet-input.ts';
import type { LogEntry } from '../../app/rules/play/input-log.ts';
import { median, quantile } from '../../app/statistics.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { BEAT_US, followSong, writeSong } from '../rigs/test-song.ts';
import type { BoardKind, VirtualBoard } from '../rigs/virtual-board.ts';

const REPORTS_PER_EDGE = 10;
const BLOCK = { forMs: 200, everyMs: 1000 };

/** The bare loop's device. It is no game controller, so the cabinet leaves it alone. */
const BARE_BOARD: BoardKind = {
  name: 'Bare board',
  usbId: '1209:0003',
  serialNumber: '',
  descriptor: vendorDescriptor(5, 1),
  restReport: usualReport([]),
  outputBytes: 2,
};

export const INPUT_LOAD_RIG = { controllers: 2, boards: [BARE_BOARD] };

declare const inputsSeen: InputChange[];
/** Each entry of the input log, with its song time turned back into monotonic time. */
declare const entriesSeen: LogEntry[];

/** Runs in the main process: listens in on the IO thread, and blocks at intervals. */
function listenAndBlock(_: unknown, { forMs, everyMs }: typeof BLOCK) {
  const seen: InputChange[] = [];
  const entries: LogEntry[] = [];
  Object.assign(globalThis, { inputsSeen: seen, entriesSeen: entries });

  const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
  const { emit } = prototype;
  prototype.emit = function (name, ...args) {
    if (name === 'message' && args[0]?.kind === 'input') seen.push(args[0].change);
    if (name === 'message' && args[0]?.kind === 'log') {
      const { entries: news, originUs } = args[0].update;
      for (const entry of news) entries.push({ ...entry, timeUs: entry.timeUs + originUs });
    }
    return emit.call(this, name, ...args);
  };

  setInterval(() => {
    for (const untilMs = performance.now() + forMs; performance.now() < untilMs;);
  }, everyMs).unref();
}

/** The seven keys go down and up in turn. */
function edgeAt(edge: number) {
  return { key: 1 + (Math.floor(edge / 2) % 7), value: 1 - (edge % 2) };
}

/** Sends each board a report a millisecond, and gives the times at which it did. */
function sendReports(boards: readonly VirtualBoard[], count: number) {
  const sentUs = boards.map(() => new Float64Array(count));
  const nap = new Int32Array(new SharedArrayBuffer(4));
  const startUs = monotonicClock();

  for (let index = 0; index < count; index++) {
    const { key, value } = edgeAt(Math.floor(index / REPORTS_PER_EDGE));
    const report = usualReport(value ? [key] : []);

    // Each has a part of the millisecond to itself, as on a USB bus.
    for (const [at, board] of boards.entries()) {
      const dueUs = startUs + 1000 * (index + at / boards.length);
      Atomics.wait(nap, 0, 0, (dueUs - monotonicClock()) / 1000);
      sentUs[at][index] = board.send(report);
    }
    if (index % 100 === 99) for (const board of boards) board.poll();
  }
  return sentUs;
}

function delaysOf(delaysUs: number[]) {
  return { medianMs: median(delaysUs) / 1000, p99Ms: quantile(delaysUs, 0.99) / 1000 };
}

/** Two controllers at 1000 reports a second during a play, and a bare loop beside them. */
export async function measureInputLoad(rig: CabinetRig, seconds: number) {
  const beats = Array.from({ length: (1e6 * (seconds + 10)) / BEAT_US }, (_, beat) =>
    beat % 2 ? ('key1' as const) : ('rightKey1' as const),
  );
  const { app, page } = await rig.launch(['play', writeSong(rig.folder, 'Load', beats)]);
  const song = await followSong(page);

  const bareLoop = fork(new URL('bare-hid-loop.ts', import.meta.url), [BARE_BOARD.name], {
    execPath: await ensureElectron(),
    execArgv: [],
    env: { ...rig.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  const boards = [...rig.controllers, ...rig.boards];
  await Promise.all([...boards.map((board) => board.waitUntilOpened()), song.until(0)]);
  await app.evaluate(listenAndBlock, BLOCK);

  const count = 1000 * seconds;
  const sentUs = sendReports(boards, count);
  await song.until(1e6 * (seconds + 2));
  const seen = await app.evaluate(() => inputsSeen);
  const entries = await app.evaluate(() => entriesSeen);
  rig.boards[0].unplug();
  const bareStampsUs = ((await once(bareLoop, 'message'))[0] as number[]).slice(-count);
  await app.close();

  const edgeCount = count / REPORTS_PER_EDGE;
  const edges = Array.from({ length: edgeCount }, (_, edge) => edge);
  const delaysUs: number[] = [];
  const errorsUs: number[] = [];
  let faultyEdges = 0;

  for (const side of [0, 1]) {
    const changes = seen.filter(({ input }) => input.startsWith(`p${side + 1}.`));
    const judged = entries.filter(({ lane }) => sideOf(lane) === side);
    faultyEdges += Math.max(0, changes.length - edgeCount);
    for (const edge of edges) {
      const [{ key, value }, change] = [edgeAt(edge), changes[edge]];
      const edgeUs = sentUs[side][edge * REPORTS_PER_EDGE];
      errorsUs.push(Math.abs((judged[edge]?.timeUs ?? Infinity) - edgeUs));
      if (change?.input !== `p${side + 1}.key${key}` || change.value !== value) faultyEdges++;
      else delaysUs.push(change.timeUs - edgeUs);
    }
  }

  const reportsWithEdge = edges.map((edge) => edge * REPORTS_PER_EDGE);
  return {
    edges: 2 * edgeCount,
    faultyEdges,
    cabinet: delaysOf(delaysUs),
    judged: delaysOf(errorsUs),
    bare: delaysOf(reportsWithEdge.map((index) => bareStampsUs[index] - sentUs[2][index])),
  };
}
