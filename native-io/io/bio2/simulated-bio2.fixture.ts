import { COMMANDS, encodeFrame, FrameReader, SYNC } from '../../../app/devices/bio2/frames.ts';

const KEYS = [1, 2].flatMap((side) => [1, 2, 3, 4, 5, 6, 7].map((key) => `p${side}.key${key}`));
const PANEL = ['p1.start', 'p2.start', 'vefx', 'effect'];
const SYSTEM = ['coin', 'service', 'test'];
const SLIDER_BYTES = [0, 2, 4, 6, 7];
const TOP_LAMPS = [
  ...['right.red', 'right.yellow', 'right.green', 'right.blue', 'neon'],
  ...['left.blue', 'left.green', 'left.yellow', 'left.red'],
];

/** The board's side of the line. Its byte offsets are written out anew, and not the profile's. */
export class SimulatedBio2 {
  held = new Set<string>();
  turntables = [0, 0];
  sliders = [0, 0, 0, 0, 0];
  coins = 0;
  product = 'BI2A';
  /** What the line does to each reply. */
  distort = (reply: Uint8Array) => reply;

  lit: string[] = [];
  ticker = '';
  pollCount = 0;
  readonly commands: number[] = [];

  #frames = new FrameReader();
  #isStarted = false;
  #isWholeCabinet = false;

  /** After this it answers no poll until it has been brought up again. */
  powerCycle() {
    this.#isStarted = this.#isWholeCabinet = false;
  }

  receive(bytes: Uint8Array): Uint8Array {
    const replies = bytes.at(-1) === SYNC ? [SYNC] : [];
    for (const frame of this.#frames.read(bytes)) {
      if (frame === 'bad checksum') continue;
      const payload = this.#answer(frame.command, frame.payload);
      const address = frame.address === 0 ? 0 : frame.address | 0x80;
      if (payload) replies.push(SYNC, ...encodeFrame({ ...frame, address, payload }));
    }
    return replies.length > 0 ? this.distort(Uint8Array.from(replies)) : new Uint8Array();
  }

  #answer(command: number, payload: Uint8Array) {
    if (command === COMMANDS.poll) return this.#isStarted ? this.#poll(payload) : null;

    this.commands.push(command);
    if (command === COMMANDS.start) this.#isStarted = true;
    if (command === COMMANDS.init) this.#isWholeCabinet = payload[0] === 0x2d;
    if (command !== COMMANDS.version) return Uint8Array.of(Number(command === 1));

    const version = Buffer.alloc(44);
    version.set([0x0d, 0x06]);
    version.write(this.product, 8);
    return version;
  }

  #poll(request: Uint8Array) {
    this.pollCount++;
    this.lit = [
      ...[...PANEL, ...KEYS].filter((_, at) => request[3 + at] === 0x80),
      ...TOP_LAMPS.filter((_, at) => request[32 + at] === 0x80),
    ];
    this.ticker = String.fromCharCode(...request.subarray(23, 32));

    const reply = new Uint8Array(46);
    const bit = (name: string) => Number(this.held.has(name));
    KEYS.forEach((key, at) => (reply[18 + 2 * at] = bit(key) << 7));
    if (!this.#isWholeCabinet) return reply;

    SLIDER_BYTES.forEach((byte, at) => (reply[byte] = this.sliders[at] << 4));
    SYSTEM.forEach((name, at) => (reply[1] |= bit(name) << (1 + at)));
    PANEL.forEach((name, at) => (reply[9] |= bit(name) << (7 - at)));
    reply[8] = this.coins;
    // As on a real board, this byte changes at rest.
    reply[15] = this.pollCount;
    reply.set(this.turntables, 16);
    return reply;
  }
}
