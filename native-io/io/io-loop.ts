import type { CabinetInput, InputChange } from '../../app/input/cabinet-input.ts';
import { HeldInputs } from '../../app/input/held-inputs.ts';
import { Keyboard } from '../../app/input/keyboard.ts';
import type { Lamps } from '../../app/input/lamps.ts';
import type { Clock } from '../../app/timing/clock.ts';
import { KeysoundQueue } from '../audio/keysound-queue.ts';
import { SongClock } from '../audio/song-clock.ts';
import { Controllers } from './hid/controllers.ts';
import type { HidAccess } from './hid/hid-access.ts';
import type { IoCommand, IoReport, StartPlay } from './io-messages.ts';
import { PlaySession } from './play-session.ts';
import { Script } from '../../app/play/stepping.ts';

/** Input goes out at once. This is for the watermark and the song clock. */
const PUBLISH_INTERVAL_US = 30_000;
/** Input never waits for a tick, which only serves time-outs and the watermark. */
const TICK_MS = 10;
/** An emulated display's refreshes are ticks too, and have to be on time. */
const EMULATED_TICK_MS = 1;
const HEARTBEAT_INTERVAL_US = 500_000;

/** The work of the IO thread: every input passes through here, to the play, lamps and menus. */
export class IoLoop {
  readonly #clock: Clock;
  readonly #report: (report: IoReport) => void;
  readonly #controllers: Controllers;
  readonly #keyboard = new Keyboard();
  readonly #held = new HeldInputs<CabinetInput>();
  #lampsByHand: Lamps | null = null;
  #session: PlaySession | null = null;
  #isEmulating = false;
  #publishAtUs = 0;
  #heartbeatAtUs = 0;

  constructor(hid: HidAccess, clock: Clock, report: (report: IoReport) => void) {
    this.#clock = clock;
    this.#report = report;
    this.#controllers = new Controllers({
      hid,
      clock,
      onInput: (change) => this.#input(change),
      onDevices: (controllers) => report({ kind: 'controllers', controllers }),
    });
  }

  get tickIntervalMs(): number {
    return this.#session && this.#isEmulating ? EMULATED_TICK_MS : TICK_MS;
  }

  command(command: Exclude<IoCommand, { kind: 'close' }>): void {
    switch (command.kind) {
      case 'key': {
        const change = this.#keyboard.change(command.change);
        if (change) this.#input(change);
        break;
      }
      case 'release-keys':
        for (const change of this.#keyboard.releaseAll(this.#clock())) this.#input(change);
        break;
      case 'lamps':
        this.#lampsByHand = command.lamps && new Set(command.lamps);
        this.#setLamps();
        break;
      case 'start-play':
        this.#startPlay(command);
        break;
      case 'frame':
        this.#session?.frame(command.step);
        this.#publishInput();
        break;
      case 'end-play':
        if (!command.onlyIfDecided || this.#session?.isDecided) this.#endPlay();
        break;
    }
  }

  tick(): void {
    const nowUs = this.#clock();
    this.#controllers.tick();
    this.#session?.tick();

    if (this.#session?.isOver) this.#endPlay();
    else if (nowUs >= this.#publishAtUs) this.#publish();
    else if (this.#isEmulating) this.#publishInput();

    if (nowUs >= this.#heartbeatAtUs) {
      this.#heartbeatAtUs = nowUs + HEARTBEAT_INTERVAL_US;
      this.#report({ kind: 'heartbeat', timeUs: nowUs });
    }
  }

  close(): Promise<void> {
    return this.#controllers.close();
  }

  #input(change: InputChange): void {
    // The keysound comes first: everything else can wait the microseconds that it takes.
    this.#session?.input(change);
    this.#publishInput();

    this.#held.set(change.input, change.source, change.value);
    this.#setLamps();
    this.#report({ kind: 'input', change });
  }

  #setLamps(): void {
    this.#controllers.setLamps(this.#lampsByHand ?? this.#held.held());
  }

  #startPlay({ order, script, clock, keysounds }: StartPlay): void {
    this.#isEmulating = order.emulatedHz !== null;
    this.#session = new PlaySession(order, script && new Script(script.entries, script.endUs), {
      clock: this.#clock,
      songClock: new SongClock(clock),
      keysounds: new KeysoundQueue(keysounds),
    });
    this.#publish();
  }

  #endPlay(): void {
    if (!this.#session) return;
    this.#publish();
    this.#session = null;
    this.#report({ kind: 'play-ended' });
  }

  #publishInput(): void {
    if (this.#session?.hasUnpublishedInput) this.#publish();
  }

  #publish(): void {
    if (!this.#session) return;
    this.#publishAtUs = this.#clock() + PUBLISH_INTERVAL_US;
    this.#report({ kind: 'log', update: this.#session.publish() });
  }
}
