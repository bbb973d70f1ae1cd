import type { CabinetInput, InputChange } from '../../app/devices/input/cabinet-input.ts';
import { HeldInputs } from '../../app/devices/input/held-inputs.ts';
import { BothShifts, type ShiftReader } from '../../app/devices/keyboard/both-shifts.ts';
import {
  Keyboard,
  KEYBOARD_MAPPING,
  KEYBOARD_SOURCE,
} from '../../app/devices/keyboard/keyboard.ts';
import { lightsAt, showStepAt } from '../../app/devices/lamps/light-show.ts';
import { Script } from '../../app/rules/play/stepping.ts';
import type { Clock } from '../../app/rules/timing/clock.ts';
import { KeysoundQueue } from '../audio/keysound-queue.ts';
import { SongClock } from '../audio/song-clock.ts';
import type { Bus } from './devices/bus.ts';
import { Controllers, type ControllersListener } from './devices/controllers.ts';
import type { IoCommand, IoReport, IoSetup, StandingOrders, StartPlay } from './io-messages.ts';
import { LiveState } from './live-state.ts';
import { PlaySession } from './play-session.ts';

/** Input goes out at once. This is for the watermark and the song clock. */
const PUBLISH_INTERVAL_US = 30_000;
/** Input never waits for a tick, which only serves time-outs and the watermark. */
const TICK_MS = 10;
/** An emulated display's refreshes and polled keys are ticks too, and have to be on time. */
const QUICK_TICK_MS = 1;
const HEARTBEAT_INTERVAL_US = 500_000;

/** The work of the IO thread: every input passes through here, to the play, lamps and menus. */
export class IoLoop {
  readonly #clock: Clock;
  readonly #report: (report: IoReport) => void;
  readonly #controllers: Controllers;
  readonly #keyboard: Keyboard;
  readonly #shifts: BothShifts | undefined;
  readonly #lit = new HeldInputs<CabinetInput>();
  readonly #live: LiveState;
  #orders: StandingOrders;
  #isLightingDue = false;
  /** NaN once the lights are out of date for any other reason than time. */
  #showStep = NaN;
  /** One for each player of the song in hand. */
  #sessions: readonly PlaySession[] = [];
  #isEmulating = false;
  #publishAtUs = 0;
  #lastHeartbeatUs = -Infinity;

  constructor(
    { profiles, isOnlyListening, orders, liveMemory }: IoSetup,
    buses: readonly Bus[],
    clock: Clock,
    report: (report: IoReport) => void,
    isShiftDown?: ShiftReader,
  ) {
    const listener: ControllersListener = {
      onInput: (change) => this.#input(change),
      onSlider: (change) => report({ kind: 'slider', change }),
      onControl: isOnlyListening ? (change) => report({ kind: 'control', change }) : undefined,
      onWatched: (news) => report({ kind: 'watched', news }),
      onNotice: (text) => report({ kind: 'notice', text }),
      onDevices: (controllers) => report({ kind: 'controllers', controllers }),
    };

    this.#clock = clock;
    this.#report = report;
    this.#live = new LiveState(liveMemory);
    this.#keyboard = new Keyboard(listener);
    this.#shifts = isShiftDown && new BothShifts(isShiftDown, (key) => this.#keyboard.change(key));
    this.#controllers = new Controllers({ buses, profiles, clock, listener, isOnlyListening });
    this.#orders = orders;
    this.#follow(orders);
  }

  get tickIntervalMs(): number {
    return this.#isEmulating || this.#shifts?.isPolling ? QUICK_TICK_MS : TICK_MS;
  }

  command(command: IoCommand): void {
    switch (command.kind) {
      case 'orders':
        this.#follow(command.changes);
        break;
      case 'key':
        (this.#shifts ?? this.#keyboard).change(command.change);
        break;
      case 'input':
        this.#input(command.change);
        break;
      case 'release-keys':
        this.#shifts?.forget();
        this.#keyboard.releaseAll(this.#clock());
        break;
      case 'start-play':
        this.#startPlay(command);
        break;
      case 'frame':
        for (const session of this.#sessions) session.frame(command.step);
        this.#publishInput();
        break;
      case 'end-play':
        if (!command.onlyIfDecided || this.#sessions.every(({ isDecided }) => isDecided))
          this.#endPlay();
        break;
    }
  }

  tick(): void {
    const nowUs = this.#clock();
    this.#shifts?.tick(nowUs);
    this.#keyboard.tick(nowUs);
    this.#controllers.tick(this.#orders.isInSong);
    for (const session of this.#sessions) session.tick();
    const play = this.#sessions[0]?.moment ?? null;
    this.#live.setPlay(play);
    if (showStepAt(nowUs, play?.beat ?? null) !== this.#showStep) this.#setLights();

    if (this.#sessions.every(({ isOver }) => isOver)) this.#endPlay();
    else if (nowUs >= this.#publishAtUs) this.#publish();
    else if (this.#isEmulating) this.#publishInput();

    if (nowUs >= this.#lastHeartbeatUs + HEARTBEAT_INTERVAL_US) this.#beatHeart(nowUs);
  }

  close(): Promise<void> {
    return this.#controllers.close();
  }

  get #beat(): number | null {
    return this.#sessions[0]?.beat ?? null;
  }

  #beatHeart(nowUs: number): void {
    const seconds = (nowUs - this.#lastHeartbeatUs) / 1e6;
    const reportsPerSecond = Math.round(this.#controllers.takeReportCount() / seconds);
    this.#lastHeartbeatUs = nowUs;
    this.#report({ kind: 'heartbeat', reportsPerSecond });
  }

  #input(change: InputChange): void {
    // The keysound comes first: everything else can wait the microseconds that it takes.
    for (const session of this.#sessions) session.input(change);
    this.#publishInput();

    this.#lit.set(change.input, change.source, this.#orders.lights.hidesPresses ? 0 : change.value);
    this.#live.setInput(change.input, this.#lit.valueOf(change.input));
    this.#report({ kind: 'input', change });

    // Lamps wait until every report that has arrived has been handled.
    if (!this.#isLightingDue) setImmediate(() => this.#setLights());
    this.#isLightingDue = true;
  }

  #follow(changes: Partial<StandingOrders>): void {
    this.#orders = { ...this.#orders, ...changes };
    this.#showStep = NaN;
    if (!changes.mappings && changes.attention === undefined) return;

    const { mappings, attention } = this.#orders;
    const { layout } = mappings[KEYBOARD_SOURCE] ?? KEYBOARD_MAPPING;
    const isWatched = attention?.device === KEYBOARD_SOURCE && attention.isWatched;
    this.#keyboard.configure(layout, isWatched, this.#clock());
    this.#controllers.follow(mappings, attention);
  }

  #setLights(): void {
    this.#isLightingDue = false;
    const moment = { nowUs: this.#clock(), held: this.#lit.held(), beat: this.#beat };
    this.#showStep = showStepAt(moment.nowUs, moment.beat);
    const { lights: plan, overrides } = this.#orders;
    const { levels, ticker } = lightsAt(plan, moment);
    const lights = {
      levels: { ...levels, ...overrides?.levels },
      ticker: overrides?.ticker ?? ticker,
    };
    this.#controllers.setLights(lights);
    this.#live.setLamps(lights.levels);
  }

  #startPlay({ seats, clock, keysounds }: StartPlay): void {
    const ports = {
      clock: this.#clock,
      songClock: new SongClock(clock),
      keysounds: new KeysoundQueue(keysounds),
    };
    this.#isEmulating = seats.some(({ order }) => order.emulatedHz !== null);
    this.#sessions = seats.map(
      ({ order, script }) =>
        new PlaySession(order, script && new Script(script.entries, script.endUs), ports),
    );
    this.#publish();
  }

  #endPlay(): void {
    if (this.#sessions.length === 0) return;
    this.#publish();
    this.#sessions = [];
    this.#showStep = NaN;
    this.#isEmulating = false;
    this.#report({ kind: 'play-ended' });
  }

  #publishInput(): void {
    if (this.#sessions.some(({ hasUnpublishedInput }) => hasUnpublishedInput)) this.#publish();
  }

  #publish(): void {
    this.#publishAtUs = this.#clock() + PUBLISH_INTERVAL_US;
    this.#sessions.forEach((session, seat) =>
      this.#report({ kind: 'log', seat, update: session.publish() }),
    );
  }
}
