import { createHmac, randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { linkMessageSchema, type LinkMessage } from '../../app/net/link/messages.ts';

/** Nearly all fit one Ethernet frame. A host's status in an era, among many cabinets, takes two. */
const LARGEST_PACKET_BYTES = 2800;

/** Its last byte is the version of the protocol. */
const MAGIC = Buffer.from('VBL\x01', 'latin1');
const ID_BYTES = 6;
const COUNTER_BYTES = 6;
const TAG_BYTES = 16;
const AT = { sender: 4, receiver: 10, counter: 16, body: 22 } as const;
const ANYONE = '00'.repeat(ID_BYTES);

/** How far out of order a sender's packets may come. */
const WINDOW = 1024;
const MOST_SENDERS = 256;

export interface Opened {
  readonly sender: string;
  readonly message: LinkMessage;
}

/**
 * Signs packets with the link code, and checks them. A recording is of no use: each packet has a
 * number that counts once, and the id of its receiver, which is new at every start.
 */
export class Seal {
  readonly id = randomBytes(ID_BYTES).toString('hex');
  readonly #key: Buffer;
  /** For each sender, the highest number seen in each slot of the window. */
  readonly #seen = new Map<string, Float64Array>();
  #counter = 0;

  constructor(linkCode: string) {
    this.#key = scryptSync(linkCode.trim().toUpperCase(), 'vblank link', 32);
  }

  close(receiver: string | null, message: LinkMessage): Buffer {
    const head = Buffer.alloc(AT.body);
    MAGIC.copy(head);
    head.write(this.id + (receiver ?? ANYONE), AT.sender, 'hex');
    head.writeUIntBE(++this.#counter, AT.counter, COUNTER_BYTES);

    const signed = Buffer.concat([head, Buffer.from(JSON.stringify(message))]);
    return Buffer.concat([signed, this.#tagOf(signed)]);
  }

  /** Null for whatever is to be dropped. The cheapest checks come first. */
  open(packet: Buffer): Opened | null {
    if (packet.length < AT.body + TAG_BYTES || packet.length > LARGEST_PACKET_BYTES) return null;
    if (MAGIC.compare(packet, 0, MAGIC.length) !== 0) return null;

    const sender = packet.toString('hex', AT.sender, AT.receiver);
    const receiver = packet.toString('hex', AT.receiver, AT.counter);
    if (sender === this.id || (receiver !== this.id && receiver !== ANYONE)) return null;

    const counter = packet.readUIntBE(AT.counter, COUNTER_BYTES);
    if (counter <= (this.#seen.get(sender)?.[counter % WINDOW] ?? 0)) return null;

    const signed = packet.subarray(0, -TAG_BYTES);
    if (!timingSafeEqual(this.#tagOf(signed), packet.subarray(-TAG_BYTES))) return null;
    this.#windowOf(sender)[counter % WINDOW] = counter;

    const message = messageIn(signed.toString('utf8', AT.body));
    if (!message || (receiver === ANYONE && message.kind !== 'hello')) return null;
    return { sender, message };
  }

  #tagOf(bytes: Buffer): Buffer {
    return createHmac('sha256', this.#key).update(bytes).digest().subarray(0, TAG_BYTES);
  }

  /** The sender that has been silent the longest makes room. */
  #windowOf(sender: string): Float64Array {
    const window = this.#seen.get(sender) ?? new Float64Array(WINDOW);
    this.#seen.delete(sender);
    this.#seen.set(sender, window);
    const [oldest = ''] = this.#seen.keys();
    if (this.#seen.size > MOST_SENDERS) this.#seen.delete(oldest);
    return window;
  }
}

function messageIn(json: string): LinkMessage | null {
  try {
    return linkMessageSchema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}
