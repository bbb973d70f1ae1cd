import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import { phoneStatusOf, type PhoneState } from '../../app/cabinet/remote/phone-state.ts';
import { Postponed } from '../../app/cabinet/remote/postponed.ts';
import { RemoteMenu } from '../../app/cabinet/remote/remote-menu.ts';
import { textOf } from '../../app/errors.ts';
import { MOST_PHONES, type PairedPhone } from '../../app/model/phones.ts';
import type { Books } from '../../app/model/records/books.ts';
import { KEY_BYTES } from '../../app/net/phone/channel.ts';
import type { Download } from '../../app/net/phone/phone-messages.ts';
import { isSameText, type UiText } from '../../app/ui-text.ts';
import { tellFacts, type Handlers, type Job } from '../effects.ts';
import { log } from '../log.ts';
import { BUILD_FOLDER, dataPaths, threadUrl } from '../paths.ts';
import { removeLeftScratch } from '../storage/scratch-folder.ts';
import { SupervisedThread } from '../threads/supervised-thread.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';
import { addUpload, makeDownload, type FilePorts } from './phone-files.ts';
import type { PhoneFolders } from './phone-server.ts';
import type { PhoneAccess, PhoneOrder, PhoneReport } from './thread-messages.ts';
import { TRANSFER_PREFIX } from './upload.ts';

const REFRESH_MS = 500;
const BOOKS_EVERY_US = 3_000_000;
/** The operator's notices are kept for a phone that looks later. */
const MOST_MESSAGES = 5;

export interface PhonePorts extends FilePorts {
  titleInPlay(): string | null;
  onTestedStrip(): void;
}

interface Visitor {
  readonly menu: RemoteMenu;
  sent: PhoneState | null;
  /** It aborts once its latest download is no longer needed. */
  download: AbortController;
}

/** The cabinet's end of its paired phones. Until the operator turns them on, it has no thread and no port. */
export class PhoneService {
  readonly effects: Handlers<'offerPairing'> = {
    offerPairing: (_, job) => this.#offerPairing(job),
  };

  readonly #ports: PhonePorts;
  readonly #postponed: Postponed;
  readonly #visitors = new Map<number, Visitor>();
  #thread: SupervisedThread<object, PhoneOrder, PhoneReport> | null = null;
  #access: PhoneAccess | null = null;
  #offer: { secret: NonNullable<PhoneAccess['offer']>; onPaired: (name: string) => void } | null =
    null;
  #latest: Snapshot | null = null;
  #books: { of: unknown; read: Books | null } = { of: null, read: null };
  #messages: UiText[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(ports: PhonePorts) {
    this.#ports = ports;
    this.#postponed = new Postponed(ports);
  }

  get testedStrip(): number | undefined {
    return [...this.#visitors.values()]
      .map(({ sent }) => sent?.testedStrip)
      .find((each) => each !== undefined);
  }

  follow(now: Snapshot): void {
    this.#latest = now;
    this.#postponed.follow(now);
    this.#followAccess();
  }

  onMessage(text: UiText): void {
    this.#messages = [...this.#messages.filter((each) => !isSameText(each, text)), text].slice(
      -MOST_MESSAGES,
    );
  }

  async close(): Promise<void> {
    this.#postponed.applyNow();
    await this.#stop();
  }

  async #stop(): Promise<void> {
    const thread = this.#thread;
    this.#thread = null;
    clearInterval(this.#timer);
    for (const connection of this.#visitors.keys()) this.#leave(connection);
    await thread?.close();
  }

  #followAccess(): void {
    const { settings, phones } = this.#ports.cabinet.model;
    const { isPhoneOn, phonePort: port } = settings;
    const access = isPhoneOn ? { port, phones, offer: this.#offer?.secret ?? null } : null;
    if (isDeepStrictEqual(access, this.#access)) return;

    if (access?.port !== this.#access?.port) void this.#stop();
    this.#access = access;
    if (!access) return tellFacts(this.#ports.port, 'machine', { phoneProblem: null });
    this.#thread?.send({ kind: 'access', access });
    this.#thread ??= this.#start();
  }

  #start(): SupervisedThread<object, PhoneOrder, PhoneReport> {
    const folders: PhoneFolders = {
      pageFolder: join(BUILD_FOLDER, 'phone-page'),
      transferFolder: dataPaths(this.#ports.dataFolder).transfers,
    };
    void removeLeftScratch(folders.transferFolder, TRANSFER_PREFIX);
    this.#timer = setInterval(() => this.#refresh(), REFRESH_MS);
    return new SupervisedThread({
      url: threadUrl('phone'),
      name: 'phone',
      heartbeat: 'none',
      workerData: () => folders,
      firstCommands: () => (this.#access ? [{ kind: 'access', access: this.#access }] : []),
      onReport: (report) => this.#onReport(report),
      onStopped: () => [...this.#visitors.keys()].forEach((connection) => this.#leave(connection)),
    });
  }

  async #offerPairing({ signal, tell }: Job<'offerPairing'>): Promise<string> {
    const secret = {
      id: randomBytes(16).toString('hex'),
      key: randomBytes(KEY_BYTES).toString('hex'),
    };
    const paired = Promise.withResolvers<string>();
    const offer = (this.#offer = { secret, onPaired: paired.resolve });
    this.#followAccess();
    // A browser never sends what follows the #.
    tell(
      ownAddresses().map(
        (address) => `http://${address}:${this.#access?.port ?? 0}/${secret.id}/#${secret.key}`,
      ),
    );
    try {
      return await unlessAborted(paired.promise, signal);
    } finally {
      if (this.#offer === offer) this.#offer = null;
      this.#followAccess();
    }
  }

  #onReport(report: PhoneReport): void {
    const { port } = this.#ports;
    if (report.kind === 'problem')
      return tellFacts(port, 'machine', { phoneProblem: report.problem });
    const { connection } = report;
    const visitor = this.#visitors.get(connection);

    switch (report.kind) {
      case 'paired':
        return this.#keep(report.phone);
      case 'opened':
        this.#visitors.set(connection, {
          menu: new RemoteMenu(this.#ports, this.#postponed),
          sent: null,
          download: new AbortController(),
        });
        break;
      case 'closed':
        return this.#leave(connection);
      case 'command':
        visitor?.menu.obey(report.command);
        break;
      case 'uploaded':
        return addUpload(this.#ports, this.#postponed, report.path);
      case 'download':
        if (visitor) void this.#sendDownload(connection, visitor, report.what);
    }
    this.#refresh();
  }

  #keep(phone: PairedPhone): void {
    const { phones } = this.#ports.cabinet.model;
    const names = [phone.name, ...phones.map((_, at) => `${phone.name} ${at + 2}`)];
    const name = names.find((each) => !phones.some((other) => other.name === each)) ?? phone.name;
    this.#ports.cabinet.change((model) => ({
      ...model,
      phones: [...phones, { ...phone, name }].slice(-MOST_PHONES),
    }));
    this.#offer?.onPaired(name);
  }

  #leave(connection: number): void {
    const visitor = this.#visitors.get(connection);
    this.#visitors.delete(connection);
    visitor?.menu.close();
    visitor?.download.abort();
    this.#ports.onTestedStrip();
  }

  async #sendDownload(connection: number, visitor: Visitor, what: Download): Promise<void> {
    visitor.download.abort();
    const { signal } = (visitor.download = new AbortController());
    try {
      const path = await makeDownload(this.#ports, this.#postponed, what, signal);
      this.#thread?.send({ kind: 'send-file', connection, path });
    } catch (error) {
      if (!signal.aborted)
        this.#thread?.send({
          kind: 'send',
          connection,
          message: { kind: 'failure', cause: textOf(error) },
        });
    }
  }

  #refresh(): void {
    if (!this.#latest || this.#visitors.size === 0) return;
    const status = phoneStatusOf(this.#latest, {
      title: this.#ports.titleInPlay(),
      books: this.#booksNow(this.#latest),
      waitingCount: this.#postponed.changeCount,
    });
    for (const [connection, visitor] of this.#visitors) {
      const state = { ...visitor.menu.view(), ...status, messages: this.#messages };
      if (isDeepStrictEqual(state, visitor.sent)) continue;
      visitor.sent = state;
      this.#thread?.send({ kind: 'send', connection, message: { kind: 'state', state } });
      this.#ports.onTestedStrip();
    }
  }

  /** They are read again after a coin, and every few seconds between games. */
  #booksNow({ model }: Snapshot): Books | null {
    const of = [
      model.purse,
      this.#postponed.isFree && Math.floor(this.#ports.clock() / BOOKS_EVERY_US),
    ];
    if (!isDeepStrictEqual(of, this.#books.of)) {
      this.#books.of = of;
      this.#ports.records.books(Date.now()).then(
        (read) => (this.#books.read = read),
        (error: unknown) => log.warn(error),
      );
    }
    return this.#books.read;
  }
}

/** This machine's own comes only where it is on no network. */
function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const outer = all
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return outer.length > 0 ? outer : ['127.0.0.1'];
}
