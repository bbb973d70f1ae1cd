import { randomBytes } from 'node:crypto';
import { expect } from '@playwright/test';
import type { PhoneState } from '../../app/cabinet/remote/phone-state.ts';
import { CHUNK_BYTES, type Download, type ToPhone } from '../../app/net/phone/phone-messages.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { connectPhone } from '../../main/phone/phone-client.fixture.ts';
import { RECOVERY } from './patience.ts';

/** The operator's phone. It stays connected, and has no browser, whose load would hide the cabinet's. */
export class Phone {
  readonly pairing = {
    id: randomBytes(16).toString('hex'),
    name: 'Soak',
    key: randomBytes(32).toString('hex'),
  };
  readonly port: number;
  state: PhoneState | null = null;

  #link!: Awaited<ReturnType<typeof connectPhone>>;
  #replies: (ToPhone | Uint8Array)[] = [];

  constructor(port: number) {
    this.port = port;
  }

  get isConnected() {
    return this.#link.socket.readyState === this.#link.socket.OPEN;
  }

  async connect() {
    await expect(async () => (this.#link = await connectPhone(this.port, this.pairing))).toPass(
      RECOVERY,
    );
    [this.state, this.#replies] = [null, []];
    // It ends with the socket, which `isConnected` tells.
    this.#listen().catch(() => undefined);
    await expect.poll(() => this.state, RECOVERY).not.toBeNull();
  }

  async untilTold(text: string) {
    await expect.poll(() => this.state!.messages.join('\n'), RECOVERY).toContain(text);
  }

  valueAt(label: string) {
    return this.#page.menu.rows.find((row) => row.label === label)?.value ?? '';
  }

  /** Each of these leads to another page. */
  async tap(...labels: string[]) {
    for (const label of labels) await this.#turnPage(label);
  }

  async backToMenu() {
    while (this.#page.title !== 'Operator menu') await this.#turnPage();
  }

  async upload(name: string, bytes: Buffer) {
    this.#link.send({ kind: 'upload', name, bytes: bytes.length });
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      expect(await this.#reply()).toEqual({ kind: 'next' });
      this.#link.send(bytes.subarray(at, at + CHUNK_BYTES));
    }
    expect(await this.#reply()).toEqual({ kind: 'next' });
  }

  async download(what: Download) {
    this.#link.send({ kind: 'download', what });
    const file = await this.#reply();
    expect(file).toMatchObject({ kind: 'file' });

    let bytes = Buffer.alloc(0);
    while (bytes.length < (file as { bytes: number }).bytes) {
      this.#link.send({ kind: 'next' });
      bytes = Buffer.concat([bytes, (await this.#reply()) as Uint8Array]);
    }
    return bytes;
  }

  get #page() {
    const { screen } = this.state!;
    if (screen.name !== 'operator') throw new Error('The phone is asked for text');
    return screen;
  }

  /** The cabinet ignores a tap on a list that has changed meanwhile, so it may take another. */
  async #turnPage(label?: string) {
    const { title } = this.#page;
    await expect(async () => {
      if (this.#page.title !== title) return;
      const item = label && this.#page.menu.rows.findIndex((row) => row.label === label);
      expect(item, `the place of ${label} on ${title}`).not.toBe(-1);
      const command = label ? 'select' : 'back';
      this.#link.send({ kind: 'click', page: this.state!.page, command, item });
      await expect.poll(() => this.#page.title, { timeout: 2000 }).not.toBe(title);
    }).toPass(RECOVERY);
  }

  async #reply() {
    await expect
      .poll(() => this.#replies.length, { ...RECOVERY, intervals: [5] })
      .toBeGreaterThan(0);
    return this.#replies.shift()!;
  }

  async #listen() {
    for (const link = this.#link; ;) {
      const content = (await link.next()) as ToPhone<PhoneState> | Uint8Array;
      link.frames.received.length = 0;
      if ('state' in content) this.state = inEnglish(content.state);
      else this.#replies.push(content);
    }
  }
}
