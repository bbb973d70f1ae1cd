import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import type { CardTap } from '../../app/model/cards.ts';
import { t } from '../../app/ui-text.ts';
import type { CardCommand, CardReport } from '../../native-io/cards/card-readers.ts';
import { tellFacts, type CabinetPort } from '../effects.ts';
import { threadUrl } from '../paths.ts';
import { SupervisedThread } from '../threads/supervised-thread.ts';

/** Runs the thread of the card readers, once there is one. */
export class CardReaderThread {
  readonly #cabinet: CabinetPort;
  readonly #onTap: (tap: CardTap) => void;
  #thread: SupervisedThread<object, CardCommand, CardReport> | null = null;
  #isInSong = false;

  constructor(cabinet: CabinetPort, onTap: (tap: CardTap) => void) {
    this.#cabinet = cabinet;
    this.#onTap = onTap;
  }

  follow({ model, traits }: Snapshot): void {
    if (model.machine.controllers.some(({ isCardReader }) => isCardReader))
      this.#thread ??= this.#start();
    if (this.#isInSong === (traits.song === 'playing')) return;
    this.#isInSong = !this.#isInSong;
    this.#thread?.send(this.#isInSong ? 'pause-scans' : 'scan');
  }

  async close(): Promise<void> {
    await this.#thread?.close();
  }

  #start(): SupervisedThread<object, CardCommand, CardReport> {
    return new SupervisedThread({
      url: threadUrl('cards'),
      name: 'cards',
      heartbeat: 'reported',
      onReport: (report) => {
        if (report.kind === 'heartbeat') this.#thread?.beat();
        else if (report.kind === 'card-tapped') this.#onTap(report.tap);
        else tellFacts(this.#cabinet, 'cards', { readers: report.readers });
      },
      onStopped: (cause) =>
        this.#cabinet.warn(t`The card thread stopped and starts again: ${cause}`),
    });
  }
}
