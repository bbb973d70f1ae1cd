import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import koffi from 'koffi';

const libc = koffi.load('libc.so.6');
const unlockpt = libc.func('int unlockpt(int fd)');
const ptsname = libc.func('const char *ptsname(int fd)');

const LITERAL_NEXT = 0x16;
const END_OF_LINE = 0x04;

/** The far end of a raw pseudo-terminal, which the product opens at `path` as a device. */
export class Pty {
  readonly path: string;
  readonly #fd = openSync(
    '/dev/ptmx',
    constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK,
  );
  readonly #buffer = Buffer.alloc(4096);

  constructor(...modes: string[]) {
    unlockpt(this.#fd);
    this.path = ptsname(this.#fd);
    execFileSync('stty', ['-F', this.path, 'raw', '-echo', ...modes]);
  }

  send(bytes: Uint8Array) {
    writeSync(this.#fd, bytes);
  }

  /** The bytes written since the last call, or null while nobody has the device open. */
  receive() {
    try {
      return this.#buffer.subarray(0, readSync(this.#fd, this.#buffer));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') return Buffer.alloc(0);
      if (code === 'EIO') return null;
      throw error;
    }
  }

  /** The reader sees a hang-up, as it does when a cable is pulled. */
  close() {
    closeSync(this.#fd);
  }
}

/**
 * Stands in for a hidraw node. A raw terminal would run reports together, which hidraw never does.
 * In line mode a read returns exactly one line, so each report is sent as one: every byte escaped,
 * and ended by the one terminator that the kernel does not pass on.
 */
export class ReportPty extends Pty {
  constructor() {
    super('icanon', 'iexten');
  }

  override send(report: Uint8Array) {
    const escaped = [...report].flatMap((byte) => [LITERAL_NEXT, byte]);
    super.send(Uint8Array.of(...escaped, END_OF_LINE));
  }
}
