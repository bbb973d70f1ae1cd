// Seats with no screen, on real sockets. They play one song, and the first prints its `SeatReport`.
import { subscribe } from 'node:diagnostics_channel';
import { Bot, hashOf } from '../../app/net/link/simulation.fixture.ts';
import { seededRandom } from '../../app/random.ts';
import { loadChart } from '../../main/charts/load-chart.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { LinkSocket } from '../../native-io/network/link-socket.ts';
import type { SeatOrder, SeatReport } from './link.ts';

const TICK_MS = 16;
const UDP_AND_IP_BYTES = 28;
/** The others may still lack the end of our input. */
const LINGER_MS = 3000;
const GIVE_UP_MS = 180_000;

const { seats, seatCount, chart, endUs } = JSON.parse(process.argv[2]) as SeatOrder;
const song = chart ? loadChart(chart, () => 1) : null;
const bots = [];

/** By second, sender and receiver. */
const bytesInPlay = new Map<string, number>();
subscribe('udp.socket', ({ socket }) =>
  socket.on('message', (packet, { address, port }) => {
    if (bots[0].startUs === null) return;
    const key = [Math.floor(monotonicClock() / 1e6), address, port, socket.address().port].join();
    bytesInPlay.set(key, (bytesInPlay.get(key) ?? 0) + packet.length + UDP_AND_IP_BYTES);
  }),
);

for (const { name, ...options } of seats) {
  const random = seededRandom(name.charCodeAt(0));
  const bot = new Bot(name, (command) => link.command(command), random, { endUs });
  const link = new LinkSocket(options, monotonicClock, {
    onNews: bot.tell,
    onProblem: console.error,
  });
  if (song) bot.chart = song.chart;
  bot.join([song?.sha256 ?? hashOf(1)]);
  bots.push(bot);
}

setTimeout(() => process.exit(1), GIVE_UP_MS);
const ticks = setInterval(() => {
  for (const bot of bots) {
    const sha256 = bot.shared?.[0];
    if (sha256 && bot.view.isMyTurn && bot.view.seats.length === seatCount && !bot.setup) {
      bot.command({ kind: 'pick', song: { sha256, seed: 1 } });
    }
    bot.tick(monotonicClock());
  }
  if (!bots.every(({ hasResult }) => hasResult)) return;

  clearInterval(ticks);
  const [{ name, result, standings, notices }] = bots;
  const mostBytesASecond = Math.max(...bytesInPlay.values());
  const report: SeatReport = {
    name,
    exScore: result.exScore,
    standings,
    notices,
    mostBytesASecond,
  };
  console.log(JSON.stringify(report));
  setTimeout(() => process.exit(), LINGER_MS);
}, TICK_MS);
