// Cabinets on a made-up network, each with its own clock and a player who is nearly on time.
import { autoplayInput } from '../../rules/play/autoplay.ts';
import { chartAsPlayed } from '../../rules/play/chart-as-played.ts';
import { chartOf, setupOf } from '../../rules/play/play.fixture.ts';
import { simulate } from '../../rules/play/result.ts';
import { resolveRules } from '../../rules/rule-sets/resolve-rules.ts';
import { seededRandom } from '../../random.ts';
import { MODERN_TIMING, stepAtOrAfter, timeOfStepUs } from '../../rules/timing/play-timing.ts';
import { NO_LINK } from './link-news.ts';
import { LinkNode, TICK_US } from './link-node.ts';
import { linkMessageSchema } from './messages.ts';

const LEAD_IN_US = 1_000_000;
const SONG_END_US = 4_500_000;

export const CHART = chartOf(
  ['00011', '00112', '00113', '00216', '00214', '00315', '00311', '00218']
    .map((channel) => `#${channel}:0102010201020102`)
    .concat('#00059:01000001', '#002D1:0005')
    .join('\n'),
);
export const hashOf = (number) => number.toString(16).padStart(12, '0').padEnd(64, 'f');

/** A cabinet with no screen. It plays whatever is picked, and picks when it is told to. */
export class Bot {
  view = NO_LINK;
  shared = null;
  standings = null;
  notices = [];
  evidence = null;
  /** On its own clock; null outside a song. */
  startUs = null;
  setup = null;
  log = [];
  endUs = 0;
  isOn = true;
  chart = CHART;

  #random;
  #sent = 0;
  #way;

  constructor(name, send, random, way = {}) {
    this.name = name;
    this.#random = random;
    this.#way = { timing: MODERN_TIMING, gauge: 'normal', rules: 'iidx', speed: 1, ...way };
    this.tell = (news) => this.#follow(news);
    this.command = send;
  }

  join(sha256s = [hashOf(1)]) {
    const presence = { name: this.name, rules: this.#way.rules, wantsSeat: true };
    this.command({ kind: 'catalogue', sha256s });
    this.command({ kind: 'presence', presence });
  }

  get hasResult() {
    return this.standings?.every(({ state }) => state !== 'playing') ?? false;
  }

  /** What its own cabinet would store. */
  get result() {
    return simulate(chartAsPlayed(this.chart, this.setup), this.setup, this.log, this.endUs);
  }

  tick(nowUs) {
    const { song } = this.view;
    if (song && song.seed !== this.setup?.seed) this.#load(song);
    if (this.startUs === null) return;

    // An era whose display is off its assumed rate runs fast or slow.
    this.endUs = Math.round((nowUs - this.startUs - LEAD_IN_US) * this.#way.speed);
    const isOver = this.endUs >= (this.#way.endUs ?? SONG_END_US);
    const entries = this.log.slice(this.#sent).filter(({ timeUs }) => timeUs <= this.endUs);
    this.#sent += entries.length;
    this.command({ kind: 'log', entries, watermarkUs: this.endUs });
    if (!isOver) return;

    this.log.length = this.#sent;
    this.startUs = null;
    this.command({ kind: 'done', seed: this.setup.seed });
  }

  #load({ sha256, seed }) {
    const { timing, gauge, rules, arrangement = 'off', alter = {} } = this.#way;
    const usual = setupOf(this.chart, { timing });
    const options = { ...usual.options, arrangements: [arrangement, 'off'] };
    const played = chartAsPlayed(this.chart, { seed, options });

    const chart = { ...usual.chart, sha256 };
    const resolved = resolveRules(played, rules, gauge, timing);
    this.setup = { ...usual, chart, seed, options, rules: resolved, ...alter };
    this.log = autoplayInput(played, timing)
      .map((entry) => {
        const timeUs = entry.timeUs + Math.round(90_000 * (this.#random() - 0.5));
        const readUs = timeOfStepUs(timing, stepAtOrAfter(timing, timeUs)) || 0;
        return { ...entry, timeUs: timing.kind === 'era' ? readUs : timeUs };
      })
      .sort((a, b) => a.timeUs - b.timeUs);
    this.#sent = 0;
    this.standings = null;
    this.command({ kind: 'ready', chart: this.chart, setup: this.setup });
  }

  #follow(news) {
    if (news.kind === 'view') this.view = news.view;
    if (news.kind === 'shared') this.shared = news.sha256s;
    if (news.kind === 'begin') this.startUs = news.startUs;
    if (news.kind === 'match') this.standings = news.standings;
    if (news.kind === 'notice') this.notices.push(news.text);
    if (news.kind === 'evidence') this.evidence = news.replays;
  }
}

export class Network {
  nowUs = 0;
  bots = [];
  /** The bot whose node is running. */
  current = null;
  /** By sender and receiver, as `A>B`. */
  bytes = new Map();
  largestBytes = 0;

  #random;
  #faults;
  #flying = [];

  constructor(seed, faults = {}) {
    this.#random = seededRandom(seed);
    this.#faults = { loss: 0, duplicates: 0, delayUs: 1000, jitterUs: 0, ...faults };
  }

  /** Each knows only the address of the first. */
  add(name, way) {
    const bot = new Bot(name, (command) => node.command(command), this.#random, way);
    const address = `10.0.0.${this.bots.length + 1}:1`;
    const node = new LinkNode(name, {
      send: (id, to, message) => this.#send(bot, id, to, message),
      addressesToGreet: () => ['10.0.0.1:1'],
      tell: bot.tell,
    });
    this.bots.push(
      Object.assign(bot, { node, address, clockUs: Math.round(1e10 * this.#random()) }),
    );
    return bot;
  }

  runUntil(isDone, mostUs = 60e6) {
    for (const endUs = this.nowUs + mostUs; !isDone(); this.#step()) {
      if (this.nowUs > endUs) throw new Error(`Still waiting for ${isDone}`);
    }
  }

  run(durationUs) {
    const endUs = this.nowUs + durationUs;
    this.runUntil(() => this.nowUs >= endUs, durationUs);
  }

  /** Waits for the seats and the turn, and has that player pick. */
  pick(seed, bots = this.bots) {
    const isSeated = ({ view }) => view.seats.length === bots.length;
    this.runUntil(() => bots.every(isSeated) && bots.some(({ view }) => view.isMyTurn));
    const picker = bots.find(({ view }) => view.isMyTurn);
    picker.command({ kind: 'pick', song: { sha256: picker.shared[0], seed } });
    this.runUntil(() => bots.every((bot) => bot.setup?.seed === seed && bot.startUs !== null));
    return picker;
  }

  #step() {
    this.nowUs += TICK_US;
    const due = this.#flying.filter(({ atUs }) => atUs <= this.nowUs);
    this.#flying = this.#flying.filter(({ atUs }) => atUs > this.nowUs);

    for (const { atUs, from, to, message } of due.sort((a, b) => a.atUs - b.atUs)) {
      if (to.isOn) to.node.receive(from.name, from.address, message, atUs + to.clockUs);
    }
    for (const bot of this.bots.filter(({ isOn }) => isOn)) {
      this.current = bot;
      bot.tick(this.nowUs + bot.clockUs);
      bot.node.tick(this.nowUs + bot.clockUs);
    }
    this.current = null;
  }

  #send(from, id, address, sent) {
    const to = this.bots.find((bot) => bot.address === address);
    if (to === from || (id ?? to.name) !== to.name) return;

    const json = JSON.stringify(sent);
    const route = `${from.name}>${to.name}`;
    this.bytes.set(route, (this.bytes.get(route) ?? 0) + json.length);
    this.largestBytes = Math.max(this.largestBytes, json.length);

    const { loss, duplicates, delayUs, jitterUs } = this.#faults;
    if (this.#random() < loss) return;
    const message = linkMessageSchema.parse(JSON.parse(json));
    do {
      const atUs = this.nowUs + delayUs + Math.round(jitterUs * this.#random());
      this.#flying.push({ atUs, from, to, message });
    } while (this.#random() < duplicates);
  }
}
