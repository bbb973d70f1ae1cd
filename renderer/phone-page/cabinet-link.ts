import type { PhoneState } from '../../app/cabinet/remote/phone-state.ts';
import { UiError } from '../../app/errors.ts';
import { Channel, greetingOf, KEY_BYTES } from '../../app/net/phone/channel.ts';
import {
  CHUNK_BYTES,
  NOT_PAIRED,
  phoneKeySchema,
  type Download,
  type FromPhone,
  type PhoneCommand,
  type ToPhone,
} from '../../app/net/phone/phone-messages.ts';
import { t } from '../../app/ui-text.ts';

const RETRY_MS = 2000;

export type LinkStatus = 'connecting' | 'open' | 'not paired';

export interface LinkListener {
  onStatus(status: LinkStatus): void;
  onState(state: PhoneState): void;
}

type Answer = Extract<ToPhone, { kind: 'file' | 'next' }> | Uint8Array;

/** Each cabinet that this phone is paired with has its own path. */
const STORED_KEY = `key ${location.pathname}`;

function nameOfPhone(): string {
  return (
    /iPhone|iPad|Android|Windows|Mac|Linux/.exec(
      navigator.userAgent.replace('Linux; Android', 'Android'),
    )?.[0] ?? 'Phone'
  );
}

/** The phone's end of the channel. It comes back by itself after the phone has slept. */
export class CabinetLink {
  readonly #listener: LinkListener;
  /** From the QR code, until the cabinet has given a lasting one. */
  #key = localStorage.getItem(STORED_KEY) ?? location.hash.slice(1);
  #send: ((content: FromPhone | Uint8Array) => void) | null = null;
  #asked: { resolve(answer: Answer): void; reject(error: Error): void } | null = null;

  constructor(listener: LinkListener) {
    this.#listener = listener;
    history.replaceState(null, '', location.pathname);
    if (phoneKeySchema.safeParse(this.#key).success) this.#connect();
    else listener.onStatus('not paired');
  }

  send(command: PhoneCommand): void {
    this.#send?.(command);
  }

  async upload(file: File, onProgress: (share: number) => void): Promise<void> {
    if (file.size === 0) throw new UiError(t`${file.name}: it is empty`);
    await this.#ask({ kind: 'upload', name: file.name.slice(-200), bytes: file.size });
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      await this.#ask(new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer()));
      onProgress(at / file.size);
    }
  }

  async download(what: Download, onProgress: (share: number) => void): Promise<File> {
    const { name, bytes } = (await this.#ask({ kind: 'download', what })) as Extract<
      ToPhone,
      { kind: 'file' }
    >;
    const parts: Blob[] = [];
    for (let at = 0; at < bytes; at += parts[parts.length - 1]?.size ?? 0) {
      parts.push(new Blob([(await this.#ask({ kind: 'next' })) as Uint8Array<ArrayBuffer>]));
      onProgress(at / bytes);
    }
    return new File(parts, name);
  }

  #ask(content: FromPhone | Uint8Array): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (!this.#send) throw new UiError(t`The cabinet is not in reach.`);
      this.#asked = { resolve, reject };
      this.#send(content);
    });
  }

  #connect(): void {
    const socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    const secret = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
    const sendFrame = (frame: Uint8Array): void => socket.send(frame as Uint8Array<ArrayBuffer>);
    let channel: Channel | null = null;

    socket.binaryType = 'arraybuffer';
    socket.onopen = () => sendFrame(greetingOf(secret));
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      if (channel) {
        this.#receive(channel.open(new Uint8Array(data)) as ToPhone<PhoneState> | Uint8Array);
        return;
      }
      const opened = (channel = new Channel('phone', this.#key, secret, new Uint8Array(data)));
      this.#send = (content) => sendFrame(opened.seal(content));
      this.#send({ kind: 'open', name: nameOfPhone() });
    };
    socket.onclose = ({ code }) => {
      this.#send = null;
      this.#asked?.reject(new UiError(t`The cabinet is no longer in reach.`));
      this.#listener.onStatus(code === NOT_PAIRED ? 'not paired' : 'connecting');
      if (code !== NOT_PAIRED) setTimeout(() => this.#connect(), RETRY_MS);
    };
  }

  #receive(message: ToPhone<PhoneState> | Uint8Array): void {
    if (message instanceof Uint8Array || message.kind === 'file' || message.kind === 'next') {
      this.#asked?.resolve(message);
    } else if (message.kind === 'failure') {
      this.#asked?.reject(new UiError(message.cause));
    } else if (message.kind === 'paired') {
      localStorage.setItem(STORED_KEY, (this.#key = message.key));
    } else {
      this.#listener.onStatus('open');
      this.#listener.onState(message.state);
    }
  }
}
