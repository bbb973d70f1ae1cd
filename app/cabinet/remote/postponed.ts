import type { Model } from '../../model/model.ts';
import type { Cancel } from '../../shell/effects.ts';
import type { ShellPorts } from '../../shell/shell.ts';
import type { Cabinet, Snapshot } from '../cabinet.ts';
import type { RemoteChange } from './remote-rules.ts';

/** Work such as a backup would run on into the game of whoever is next in the queue. */
const QUIET_US = 15_000_000;

export interface RemotePorts extends Pick<ShellPorts, 'clock' | 'newId' | 'startEffect'> {
  readonly cabinet: Pick<Cabinet, 'model' | 'change' | 'changeAndGoOn'>;
}

/** What phones have asked for and would disturb a game. It is kept until nobody plays, also once they have gone. */
export class Postponed {
  readonly #ports: Pick<RemotePorts, 'cabinet' | 'clock'>;
  readonly #changes = new Map<string, RemoteChange & { readonly former: unknown }>();
  readonly #actions = new Set<() => void>();
  #isFree = false;
  #quietAtUs = -Infinity;

  constructor(ports: Pick<RemotePorts, 'cabinet' | 'clock'>) {
    this.#ports = ports;
  }

  get isFree(): boolean {
    return this.#isFree;
  }

  get changeCount(): number {
    return this.#changes.size;
  }

  /** The model as it will be. */
  get model(): Model {
    return applied([...this.#changes.values()], this.#ports.cabinet.model);
  }

  follow({ model, traits }: Snapshot): void {
    for (const [key, { read, former }] of this.#changes)
      if (read?.(model) !== former) this.#changes.delete(key);

    // The operator menu can be opened between a guest's stages.
    const isInMenu = traits.isBehindPin && !model.game?.board;
    this.#isFree = [traits.isIdle, traits.isAttracting, isInMenu].some(Boolean);
    if (model.game && !this.#isFree) this.#quietAtUs = this.#ports.clock() + QUIET_US;
    if (isInMenu) this.#quietAtUs = -Infinity;
    this.#catchUp();
  }

  change(changes: readonly RemoteChange[]): void {
    for (const change of changes) {
      const former = change.read?.(this.#ports.cabinet.model);
      if (change.waits) this.#changes.set(change.key, { ...change, former });
      else this.#ports.cabinet.change(change.apply);
    }
    this.#catchUp();
  }

  /** Gives null if it was done at once. */
  whenFree(action: () => void): Cancel | null {
    this.#actions.add(action);
    this.#catchUp();
    return this.#actions.has(action) ? () => this.#actions.delete(action) : null;
  }

  /** For when the cabinet closes, so that the changes are saved. */
  applyNow(): void {
    const changes = this.#takeChanges();
    if (changes.length > 0) this.#ports.cabinet.change((model) => applied(changes, model));
  }

  #takeChanges(): RemoteChange[] {
    const changes = [...this.#changes.values()];
    this.#changes.clear();
    return changes;
  }

  #catchUp(): void {
    if (!this.#isFree) return;
    const changes = this.#takeChanges();
    if (changes.length > 0) this.#ports.cabinet.changeAndGoOn((model) => applied(changes, model));
    if (this.#ports.clock() < this.#quietAtUs) return;
    for (const action of this.#actions) if (this.#actions.delete(action)) action();
  }
}

function applied(changes: readonly RemoteChange[], model: Model): Model {
  return changes.reduce((each, { apply }) => apply(each), model);
}
