import { isDeepStrictEqual } from 'node:util';
import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import type { Cabinet, Snapshot } from '../../app/cabinet/cabinet.ts';
import type { ViewMessage } from '../../app/cabinet/messages.ts';
import { withFacts } from '../../app/model/model.ts';
import type { IoThread } from '../io/io-thread.ts';
import type { PlayDirector } from '../play/play-director.ts';
import type { PlayPreparer } from '../play/play-preparer.ts';
import type { SkinEffects } from '../skins/skin-effects.ts';
import type { SkinJobs } from '../skins/skin-jobs.ts';
import type { CabinetWindow } from '../window/cabinet-window.ts';

export interface ViewParts {
  readonly window: CabinetWindow;
  readonly cabinet: Cabinet;
  readonly io: Pick<IoThread, 'send'>;
  readonly preparer: PlayPreparer;
  readonly director: PlayDirector;
  readonly skins: Pick<SkinEffects, 'onFailure'>;
  readonly skinJobs: Pick<SkinJobs, 'onAnswer' | 'onViewReady'>;
}

/** Sends the renderer what has changed of its view, and passes on what it says. */
export class ViewLink {
  readonly #parts: ViewParts;
  #sent: Partial<CabinetView> = {};

  constructor(parts: ViewParts) {
    this.#parts = parts;
  }

  follow({ view }: Snapshot): void {
    const changes = Object.entries(view).filter(
      ([part, value]) => !isDeepStrictEqual(value, this.#sent[part as keyof CabinetView]),
    );
    this.#sent = view;
    if (changes.length > 0)
      this.#parts.window.send({ kind: 'view', changes: Object.fromEntries(changes) });
  }

  onMessage(message: ViewMessage): void {
    const { window, cabinet, io, preparer, director, skins, skinJobs } = this.#parts;
    switch (message.kind) {
      case 'key':
        return cabinet.takeKey(message.change) ? undefined : io.send(message);
      case 'release-keys':
      case 'frame':
        return io.send(message);
      case 'ready':
        window.send({ kind: 'view', changes: this.#sent });
        io.send({ kind: 'release-keys' });
        preparer.onViewReady();
        director.onViewReady();
        skinJobs.onViewReady();
        return cabinet.change((model) => withFacts(model, 'machine', { gpu: message.gpu }));
      case 'display-measured':
        return cabinet.change((model) =>
          withFacts(model, 'machine', { measuredHz: message.refreshHz }),
        );
      case 'click':
        return cabinet.tell('onClick', message.click);
      case 'scrolled':
        return cabinet.tell('onScroll', message.rows);
      case 'typed':
        return cabinet.tell('onTyped', message.text);
      case 'monitor-checked':
        return cabinet.tell('onReading', message.reading);
      case 'images-loaded':
        return preparer.loader?.onImageProgress(message);
      case 'skin-answer':
        return skinJobs.onAnswer(message);
      case 'skin-failed':
        return skins.onFailure(message.entry, message.cause);
      case 'frame-stats':
        return director.onFrameStats(message.stats);
      case 'heartbeat':
        return;
    }
  }
}
