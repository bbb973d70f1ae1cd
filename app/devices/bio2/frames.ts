// The framing of a BIO2's serial line: AA, address, command, sequence, length, payload, sum.

export const SYNC = 0xaa;
const ESCAPE = 0xff;
const HEADER_BYTES = 5;
const MAX_PAYLOAD_BYTES = 255;

/** A node's reply carries its address with this bit set. */
export const REPLY_BIT = 0x80;

export const COMMANDS = {
  assignAddresses: 0x0001,
  version: 0x0002,
  start: 0x0003,
  init: 0x0100,
  poll: 0x0152,
} as const;

export const POLL_BYTES = { request: 48, reply: 46 } as const;

export interface Frame {
  readonly address: number;
  readonly command: number;
  readonly sequence: number;
  readonly payload: Uint8Array;
}

function checksumOf(bytes: readonly number[]): number {
  return bytes.reduce((sum, byte) => sum + byte, 0) % 256;
}

export function encodeFrame({ address, command, sequence, payload }: Frame): Uint8Array {
  if (payload.length > MAX_PAYLOAD_BYTES) throw new Error('A frame holds 255 bytes at most');

  const body = [address, command >> 8, command & 0xff, sequence, payload.length, ...payload];
  const escaped = [...body, checksumOf(body)].flatMap((byte) =>
    byte === SYNC || byte === ESCAPE ? [ESCAPE, byte ^ 0xff] : byte,
  );
  return Uint8Array.of(SYNC, ...escaped);
}

/** Finds frames in a stream. AA never occurs inside one, so noise costs only the frame that it hits. */
export class FrameReader {
  /** Null between frames. */
  #body: number[] | null = null;
  #isEscaped = false;

  /** The frames that these bytes complete. One whose sum is wrong comes as `'bad checksum'`. */
  *read(bytes: Uint8Array): Generator<Frame | 'bad checksum'> {
    for (const byte of bytes) {
      if (byte === SYNC) {
        this.#body = [];
        this.#isEscaped = false;
      } else if (byte === ESCAPE && !this.#isEscaped) {
        this.#isEscaped = true;
      } else {
        const frame = this.#take(this.#isEscaped ? byte ^ 0xff : byte);
        this.#isEscaped = false;
        if (frame) yield frame;
      }
    }
  }

  #take(byte: number): Frame | 'bad checksum' | undefined {
    const body = this.#body;
    if (!body) return undefined;

    const [address = 0, high = 0, low = 0, sequence = 0, length = 0] = body;
    if (body.length < HEADER_BYTES + length) {
      body.push(byte);
      return undefined;
    }

    this.#body = null;
    if (byte !== checksumOf(body)) return 'bad checksum';
    const payload = Uint8Array.from(body.slice(HEADER_BYTES));
    return { address, command: high * 256 + low, sequence, payload };
  }
}
