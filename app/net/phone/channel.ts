// A page on plain HTTP has no WebCrypto, so both ends use the noble libraries.
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToUtf8, concatBytes, hexToBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';

export const KEY_BYTES = 32;

const NONCE_BYTES = 12;
const KINDS = { message: 0, chunk: 1 };

/** What each end sends first. `secret` is new for each connection. */
export function greetingOf(secret: Uint8Array): Uint8Array {
  return x25519.getPublicKey(secret);
}

/**
 * One connection's encryption. Its keys come from the phone's key and both greetings, and each frame
 * is numbered. So a recording tells nothing, even once that key is known, and no frame counts twice.
 */
export class Channel {
  readonly #keys: Readonly<Record<'sent' | 'received', Uint8Array>>;
  readonly #counts = { sent: 0, received: 0 };

  constructor(
    end: 'phone' | 'cabinet',
    phoneKey: string,
    secret: Uint8Array,
    theirGreeting: Uint8Array,
  ) {
    const greetings = [greetingOf(secret), theirGreeting];
    const about = concatBytes(
      utf8ToBytes('vblank phone 1'),
      ...(end === 'phone' ? greetings : greetings.reverse()),
    );
    const keys = hkdf(
      sha256,
      x25519.getSharedSecret(secret, theirGreeting),
      hexToBytes(phoneKey),
      about,
      2 * KEY_BYTES,
    );
    const [ofPhone, ofCabinet] = [keys.subarray(0, KEY_BYTES), keys.subarray(KEY_BYTES)];
    this.#keys =
      end === 'phone'
        ? { sent: ofPhone, received: ofCabinet }
        : { sent: ofCabinet, received: ofPhone };
  }

  /** Takes a message, or a chunk of a file. */
  seal(content: object): Uint8Array {
    const isChunk = content instanceof Uint8Array;
    const body = isChunk ? content : utf8ToBytes(JSON.stringify(content));
    return this.#cipher('sent').encrypt(
      concatBytes(Uint8Array.of(isChunk ? KINDS.chunk : KINDS.message), body),
    );
  }

  /** Throws for anything but the other end's next frame. */
  open(frame: Uint8Array): unknown {
    const plain = this.#cipher('received').decrypt(frame);
    return plain[0] === KINDS.chunk
      ? plain.subarray(1)
      : JSON.parse(bytesToUtf8(plain.subarray(1)));
  }

  #cipher(way: 'sent' | 'received'): ReturnType<typeof chacha20poly1305> {
    const nonce = new Uint8Array(NONCE_BYTES);
    new DataView(nonce.buffer).setFloat64(0, this.#counts[way]++);
    return chacha20poly1305(this.#keys[way], nonce);
  }
}
