import { TheirCatalogue } from './catalogue.ts';
import type { MessageOf, Status } from './messages.ts';

/** For each status, the least lag is forgotten by more than two clocks drift apart meanwhile. */
const LAG_FORGOTTEN_US = 100;

/** Another cabinet, as it last described itself. */
export class Peer {
  readonly id: string;
  address: string;
  status: Status;
  catalogue: TheirCatalogue;
  heardUs: number;
  /** How far our clock was ahead of its stamp, in its promptest packet. */
  lagUs = Infinity;
  /** When we last sent it our own status. */
  toldUs = -Infinity;

  #theirLagUs: number | null = null;
  #lastSentUs = -Infinity;

  constructor(id: string, address: string, message: MessageOf<'status'>, nowUs: number) {
    this.id = id;
    this.address = address;
    this.status = message.status;
    this.catalogue = new TheirCatalogue(message.status.catalogue);
    this.heardUs = nowUs;
    this.follow(message, nowUs);
  }

  /** How far its clock is ahead of ours, if packets take as long either way. */
  get offsetUs(): number | null {
    return this.#theirLagUs === null ? null : (this.#theirLagUs - this.lagUs) / 2;
  }

  follow({ status, sentUs, lagUs }: MessageOf<'status'>, nowUs: number): void {
    this.lagUs = Math.min(this.lagUs + LAG_FORGOTTEN_US, nowUs - sentUs);
    if (sentUs < this.#lastSentUs) return;

    this.#lastSentUs = sentUs;
    this.#theirLagUs = lagUs;
    this.status = status;
    if (status.catalogue.digest !== this.catalogue.digest) {
      this.catalogue = new TheirCatalogue(status.catalogue);
    }
  }
}
