import type { CabinetMessage, FrameStats } from '../../app/cabinet/messages.ts';
import { UiError } from '../../app/errors.ts';
import { cuesAtRate } from '../../app/rules/play/chart-changes.ts';
import type { LogUpdate } from '../../app/rules/play/play-order.ts';
import { placeAfter, type Place, type Steering } from '../../app/rules/play/steering.ts';
import { engineTimeUs } from '../../app/rules/timing/play-timing.ts';
import { withOwnLook } from '../../app/skin/look-order.ts';
import { t } from '../../app/ui-text.ts';
import type { SoundBank } from '../../native-io/audio/sound-bank.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import type { IoThread } from '../io/io-thread.ts';
import type { LinkedPlay } from '../network/linked-play.ts';
import type { SongBanks } from '../sound/song-banks.ts';
import type { Speaker } from '../sound/speaker.ts';
import type { PlayedSeat } from './keep-play.ts';
import type { PlannedSeat } from './plan-play.ts';

export interface PlannedPlay {
  readonly seats: readonly [PlannedSeat, ...PlannedSeat[]];
  readonly linked: LinkedPlay | null;
  readonly lateUs: number;
}

export interface PlayPorts {
  readonly speaker: Speaker;
  readonly io: IoThread;
  sendToView(message: CabinetMessage): void;
}

export interface PlaySound {
  readonly banks: SongBanks;
  /** It changes once the song has been measured. */
  readonly level: { readonly gain: number };
}

/** One play, from its lead-in to its last log. It keeps the logs, so a renderer may come and go. */
export class RunningPlay {
  seats: readonly PlayedSeat[];
  stats: FrameStats = { frames: 0, droppedFrames: 0, maxDriftMs: 0 };
  /** The song time at which it was told to end. */
  endedAtUs = 0;

  readonly #planned: PlannedPlay;
  readonly #sound: PlaySound;
  readonly #ports: PlayPorts;
  /** It begins again whenever these two differ. */
  #wanted: Place;
  #begun: Place | null = null;
  #isEnding = false;
  #usesOwnLook = false;
  /** Ends the stretching of sounds for a speed that is no longer wanted. */
  #stretching = new AbortController();
  #stopped: PromiseWithResolvers<void> = Promise.withResolvers();
  /** Null until the IO thread has taken the play up. */
  #originUs: number | null = null;

  constructor(planned: PlannedPlay, sound: PlaySound, ports: PlayPorts) {
    this.#planned = planned;
    this.#sound = sound;
    this.#ports = ports;
    const { startUs, isHeld, speed } = planned.seats[0].order;
    this.#wanted = { startUs, isHeld, speed };
    this.seats = planned.seats.map((seat) => seatAt(seat, this.#wanted));
  }

  async run(signal: AbortSignal): Promise<void> {
    while (!this.#isEnding && this.#wanted !== this.#begun) {
      if (this.#begun) this.#ports.speaker.stopSong(0);
      const place = this.#wanted;
      const bank = place.isHeld ? null : await this.#bankAt(place.speed, signal);
      if (this.#isStillWanted(place)) await this.#begin(place, bank);
    }
  }

  steer(steering: Steering): void {
    if (this.#isEnding || this.#planned.linked) return;
    const place = placeAfter(
      this.#placeNow(),
      steering,
      this.#planned.seats.map(({ order }) => order),
    );
    if (!place) return;
    if (this.#wanted === this.#begun) this.#stop(false);
    if (place.speed !== this.#wanted.speed) this.#stretching.abort();
    this.#wanted = place;
  }

  end(onlyIfDecided: boolean): void {
    this.endedAtUs = this.#placeNow().startUs;
    this.#isEnding ||= !onlyIfDecided;
    if (this.#isEnding) this.#stretching.abort();
    this.#stop(onlyIfDecided);
  }

  onStopped(): void {
    this.#stopped.resolve();
  }

  onLog(seatIndex: number, update: LogUpdate): void {
    const seat = this.seats[seatIndex];
    if (!seat) return;

    const isFirst = this.#originUs === null;
    for (const entry of update.entries) seat.entries.push(entry);
    seat.watermarkUs = update.watermarkUs;
    this.#originUs = update.originUs;
    this.#planned.linked?.onOwnLog(update);
    if (isFirst) this.#show();
    else this.#ports.sendToView({ kind: 'log', seat: seatIndex, update });
  }

  /** The skin may be what stopped the renderer, and would do so again. */
  onViewRestarted(): void {
    this.#usesOwnLook = true;
    this.#show();
  }

  /** Tells the renderer all of it so far. */
  #show(): void {
    const originUs = this.#originUs;
    const [first, ...others] = this.seats.map(({ order, look }) => ({
      order,
      look: this.#usesOwnLook ? withOwnLook(look) : look,
    }));
    if (!first || originUs === null) return;

    this.#ports.sendToView({ kind: 'play', seats: [first, ...others] });
    this.seats.forEach(({ entries, watermarkUs }, seat) =>
      this.#ports.sendToView({ kind: 'log', seat, update: { entries, watermarkUs, originUs } }),
    );
    this.#planned.linked?.sendRivals();
  }

  /** Null if it is no longer wanted. */
  async #bankAt(speed: number, signal: AbortSignal): Promise<SoundBank | null> {
    const [{ order, entrant }] = this.#planned.seats;
    const rate = { ...entrant.options, ratePercent: order.setup.options.ratePercent * speed };
    const { signal: stretching } = (this.#stretching = new AbortController());
    try {
      return await this.#sound.banks.at(rate, AbortSignal.any([signal, stretching]));
    } catch (error) {
      if (stretching.aborted) return null;
      throw error;
    }
  }

  #isStillWanted(place: Place): boolean {
    return !this.#isEnding && place === this.#wanted;
  }

  #stop(onlyIfDecided: boolean): void {
    if (!this.#begun?.isHeld) this.#ports.io.send({ kind: 'end-play', onlyIfDecided });
    else if (!onlyIfDecided) this.#stopped.resolve();
  }

  #placeNow(): Place {
    const place = this.#wanted;
    if (place !== this.#begun || place.isHeld || this.#originUs === null) return place;
    const heardUs =
      monotonicClock() - this.#originUs - this.#planned.seats[0].order.offsets.audioUs;
    return { ...place, startUs: Math.round(heardUs * place.speed) };
  }

  /** A play that is held has no bank, and is only shown. */
  #begin(place: Place, bank: SoundBank | null): Promise<void> {
    const { io, speaker } = this.#ports;
    const { seats, lateUs } = this.#planned;
    if (!io.isRunning) throw new UiError(NO_IO_THREAD);
    this.#begun = place;
    this.#stopped = Promise.withResolvers();
    this.#originUs = bank ? null : Infinity;
    this.seats = seats.map((seat) => seatAt(seat, place));
    if (!bank) {
      this.#show();
      return this.#stopped.promise;
    }

    // With auto-scratch a player's background holds the turntable's sounds too.
    const background = seats
      .map(({ order }) => order.chart.background)
      .reduce((a, b) => (b.length > a.length ? b : a));
    const shared = speaker.startSong({
      bank,
      background: cuesAtRate(background, 100 * place.speed),
      leadInUs: -place.startUs / place.speed - lateUs,
      gain: this.#sound.level.gain,
    });
    io.send({
      kind: 'start-play',
      seats: this.seats.map(({ order, script }) => ({ order, script })),
      ...shared,
    });
    return this.#stopped.promise;
  }
}

export const NO_IO_THREAD = t`The IO thread is not running, so nothing can be played`;

/** The IO thread writes the log, unless the play is held. */
function seatAt(seat: PlannedSeat, place: Place): PlayedSeat {
  const { order, script } = seat;
  const nowUs = engineTimeUs(order.setup.timing, place.startUs);
  const entries = place.isHeld
    ? (script?.entries.filter(({ timeUs }) => timeUs <= nowUs) ?? [])
    : [];
  return {
    ...seat,
    order: { ...order, ...place },
    entries,
    watermarkUs: Math.min(nowUs, script?.endUs ?? Infinity),
  };
}
