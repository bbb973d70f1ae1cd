import { rmSync, symlinkSync } from 'node:fs';
import { SimulatedBio2 } from '../../native-io/io/bio2/simulated-bio2.fixture.ts';
import { Pty } from './pty.ts';

/** About what a poll and its reply take at 115200 baud. */
const TURN_MS = 8;

/** A simulated BIO2 behind a pseudo-terminal, which the real serialport opens at `path`. */
export class SerialBio2 extends SimulatedBio2 {
  readonly path: string;
  #cable: { pty: Pty; timer: NodeJS.Timeout } | undefined;

  constructor(path: string) {
    super();
    this.path = path;
    this.plug();
  }

  plug() {
    const pty = new Pty();
    const answer = () => {
      const bytes = pty.receive();
      if (bytes?.length) pty.send(this.receive(bytes));
    };
    this.#cable = { pty, timer: setInterval(answer, TURN_MS) };
    symlinkSync(pty.path, this.path);
  }

  unplug() {
    rmSync(this.path, { force: true });
    clearInterval(this.#cable?.timer);
    this.#cable?.pty.close();
    this.#cable = undefined;
    this.powerCycle();
  }

  [Symbol.dispose]() {
    this.unplug();
  }
}
