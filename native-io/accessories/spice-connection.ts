import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { messageOf } from '../../app/errors.ts';
import type { SpiceModule } from '../../app/net/spice/spice-ports.ts';
import { rc4 } from './rc4.ts';

export const LARGEST_REQUEST_BYTES = 64 * 1024;

const requestSchema = z.object({
  id: z.string().regex(/^\d{1,20}$/),
  module: z.string(),
  function: z.string(),
  params: z.array(z.unknown()),
});

/** An id can pass 2^53, so it is kept as it was written. */
function keepingIds(key: string, value: unknown, context?: { source?: string }): unknown {
  return key === 'id' && typeof value === 'number' ? context?.source : value;
}

/** Dart's client refuses a value that has no decimal point. */
function statesAsJson(states: readonly unknown[]): string {
  return JSON.stringify(states).replaceAll(/",([01]),(?=true|false)/g, '",$1.0,');
}

/** One client's stream of requests. One keystream serves both directions, in turn. */
export class SpiceConnection {
  /** Once a request could not be read, which is how a wrong password shows. */
  isBroken = false;
  hasPassword = false;

  readonly #modules: Readonly<Record<string, SpiceModule>>;
  #keystream: Generator<number, never>;
  #nextPassword: string | null = null;
  #request: number[] = [];

  constructor(password: string, modules: Readonly<Record<string, SpiceModule>>) {
    this.#keystream = rc4(password);
    const refresh = (): string[] => [(this.#nextPassword = randomBytes(128).toString('hex'))];
    this.#modules = { ...modules, control: { session_refresh: refresh } };
  }

  /** Gives the reply to each request that these bytes complete. A frame's end completes one too. */
  receive(bytes: Uint8Array, isFrame: boolean): Uint8Array[] {
    const replies: Uint8Array[] = [];
    for (const byte of bytes) {
      if (this.isBroken) break;
      const plain = byte ^ this.#keystream.next().value;
      // Every request is an object, so a wrong password is seldom waited on.
      const isGarbled =
        this.#request.length === 0 && !'{ \n\r\t'.includes(String.fromCharCode(plain));
      if (plain === 0 || isGarbled) replies.push(this.#reply());
      else this.isBroken = this.#request.push(plain) > LARGEST_REQUEST_BYTES;
    }
    if (isFrame && !this.isBroken && this.#request.length > 0) replies.push(this.#reply());
    return replies;
  }

  #reply(): Uint8Array {
    const text = this.#answer(Buffer.from(this.#request.splice(0)).toString());
    const reply = Buffer.from(`${text}\0`).map((byte) => byte ^ this.#keystream.next().value);
    if (this.#nextPassword !== null) this.#keystream = rc4(this.#nextPassword);
    this.#nextPassword = null;
    return reply;
  }

  #answer(json: string): string {
    let request: z.infer<typeof requestSchema>;
    try {
      request = requestSchema.parse(JSON.parse(json, keepingIds));
    } catch {
      this.isBroken = true;
      return '';
    }
    this.hasPassword = true;

    const { id, module, function: name, params } = request;
    const replyOf = (errors: string[], data: readonly unknown[]): string =>
      `{"id":${id},"errors":${JSON.stringify(errors)},"data":${name === 'read' ? statesAsJson(data) : JSON.stringify(data)}}`;
    try {
      const functions = Object.hasOwn(this.#modules, module) ? this.#modules[module] : undefined;
      const call = functions && Object.hasOwn(functions, name) ? functions[name] : undefined;
      if (!call) throw new Error(functions ? 'Unknown function.' : 'Unknown module.');
      return replyOf([], call(params));
    } catch (error) {
      return replyOf([messageOf(error)], []);
    }
  }
}
