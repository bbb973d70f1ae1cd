import { controlsOf, type ReportDescriptor } from '../../../app/devices/hid/report-descriptor.ts';
import { DARKNESS, type Lights } from '../../../app/devices/lamps/lamps.ts';
import type {
  Attention,
  ControllerStatus,
} from '../../../app/devices/mapping/controller-status.ts';
import { sidesOf } from '../../../app/devices/mapping/edit-layout.ts';
import { lampsInOrder, looksLikeLamp } from '../../../app/devices/mapping/guess-layout.ts';
import { EMPTY_LAYOUT, isEmpty, type Layout } from '../../../app/devices/mapping/layout.ts';
import type { DeviceMapping } from '../../../app/devices/mapping/mappings.ts';
import { withPacket } from '../../../app/devices/mapping/packet.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import { isSameText, t, type UiText } from '../../../app/ui-text.ts';
import type { Board } from './bus.ts';
import { explainFault } from './explain-fault.ts';
import { OpenBoard, type BoardListener } from './open-board.ts';
import { shapeText } from './propose-mapping.ts';

/** More than a menu could be paged through. */
const MOST_NAMES_LISTED = 512;

export interface ControllerListener extends BoardListener {
  onNotice(text: UiText): void;
}

export interface ControllerOptions {
  readonly id: string;
  readonly board: Board;
  /** Null if it has not been read yet. */
  readonly descriptor: ReportDescriptor | null;
  readonly proposal: DeviceMapping | null;
  readonly clock: Clock;
  readonly listener: ControllerListener;
  /** To open it whether or not anything is bound to it, and never to write to it. */
  readonly isOnlyListening: boolean;
  onStatusChange(): void;
  onLost(): void;
}

/** One device, from plug to unplug. It is open for as long as there is a use for it. */
export class Controller {
  readonly id: string;
  readonly board: Board;
  state: ControllerStatus['state'] = 'unused';
  layout: Layout = EMPTY_LAYOUT;

  readonly #options: ControllerOptions;
  #descriptor: ReportDescriptor | null;
  #attention: Attention | null = null;
  #lights = DARKNESS;
  #problem: UiText | null = null;
  #open: OpenBoard | null = null;
  #isGone = false;
  /** Opening and closing take turns. */
  #work: Promise<void> = Promise.resolve();

  constructor(options: ControllerOptions) {
    this.id = options.id;
    this.board = options.board;
    this.#options = options;
    this.#descriptor = options.descriptor;
  }

  get status(): ControllerStatus {
    const { id, board, descriptor: firstRead, proposal } = this.#options;
    const descriptor = this.#descriptor && withPacket(this.#descriptor, this.layout.packet);
    const listed = (kind: 'inputs' | 'outputs'): ReturnType<typeof controlsOf> =>
      descriptor ? controlsOf(descriptor[kind]).slice(0, MOST_NAMES_LISTED) : [];
    const inputs = [...(descriptor?.inputs.values() ?? [])];

    return {
      id,
      name: board.traits.product,
      link: board.traits.link,
      shape: shapeText(firstRead),
      port: board.port,
      isForGames: board.isForGames === true,
      isCardReader: board.isCardReader === true,
      state: this.state,
      problem: this.#problem,
      sides: sidesOf(this.layout),
      proposal,
      longestInputBytes: Math.ceil(Math.max(0, ...inputs.map(({ bitCount }) => bitCount)) / 8),
      controls: listed('inputs').map(({ name }) => name),
      outputs: listed('outputs').map((output) => ({
        name: output.name,
        hasLevels: output.maximum > 1,
        looksLikeLamp: looksLikeLamp(output),
      })),
      lampsInOrder: this.#descriptor ? lampsInOrder(this.#descriptor) : {},
    };
  }

  follow(saved: DeviceMapping | undefined, attention: Attention | null): void {
    this.layout = (saved ?? this.#options.proposal)?.layout ?? EMPTY_LAYOUT;
    this.#attention = attention?.device === this.id ? attention : null;
    this.#open?.configure(this.layout, this.#attention);

    if (this.state === 'unused' && this.#isWanted) this.state = 'starting';
    this.retry();
  }

  /** Opens it if that is wanted and has not worked yet, or closes it. */
  retry(): void {
    this.#work = this.#work.then(async () => {
      if (!this.#isWanted) await this.#close();
      else if (!this.#open) await this.#connect();
    });
  }

  tick(timeUs: number): void {
    this.#open?.tick(timeUs);
  }

  takeReportCount(): number {
    const count = this.#open?.reportCount ?? 0;
    if (this.#open) this.#open.reportCount = 0;
    return count;
  }

  setLights(lights: Lights): void {
    this.#lights = lights;
    this.#open?.setLights(lights);
  }

  /** Its inputs are released before this returns. */
  dispose(): Promise<unknown> {
    this.#isGone = true;
    const closing = this.#close();
    this.retry();
    return Promise.all([closing, this.#work]);
  }

  get #isWanted(): boolean {
    const hasUse = this.#attention !== null || !isEmpty(this.layout);
    const isHeard = this.#options.isOnlyListening && this.board.traits.link === 'hid';
    return !this.#isGone && (hasUse || isHeard);
  }

  async #connect(): Promise<void> {
    const { id, board, clock, listener, isOnlyListening } = this.#options;
    try {
      const descriptor = (this.#descriptor ??= await board.readDescriptor());
      const connection = await board.open();
      const open = new OpenBoard({
        ...{ id, connection, descriptor, clock, listener, drivesLamps: !isOnlyListening },
        onOddReport: (fault) =>
          listener.onNotice(t`${board.traits.product} sends reports that do not fit: ${fault}.`),
      });

      this.#open = open;
      open.setLights(this.#lights);
      open.configure(this.layout, this.#attention);
      connection.listen({
        onReport: (report, timeUs) => open.receive(report, timeUs),
        onProblem: (problem) => this.#open === open && this.#onProblem(problem),
        onLost: () => this.#open === open && this.#options.onLost(),
      });
    } catch (error) {
      this.#onProblem(error);
    }
  }

  #onProblem(problem: unknown): void {
    if (problem === null) return this.#become('live', null);
    this.#open?.releaseAll();
    this.#become('faulty', explainFault(problem, this.board.traits.usbId));
  }

  async #close(): Promise<void> {
    const open = this.#open;
    this.#open = null;
    if (!this.#isGone) this.#become('unused', null);
    await open?.close();
  }

  #become(state: ControllerStatus['state'], problem: UiText | null): void {
    if (state === this.state && isSameText(problem, this.#problem)) return;
    this.state = state;
    this.#problem = problem;
    this.#options.onStatusChange();
  }
}
