import type { Model } from '../../model/model.ts';
import type { Cancel } from '../../shell/effects.ts';
import type { ShellPorts } from '../../shell/shell.ts';
import type { Cabinet, Snapshot } from '../cabinet.ts';
import type { RemoteChange } from './remote-rules.ts';

export interface RemotePorts extends Pick<ShellPorts, 'clock' | 'newId' | 'startEffect'> {
  readonly cabinet: Pick<Cabinet, 'model' | 'change' | 'changeAndGoOn'>;
}

/** What phones have asked for and would disturb a game. It is kept until nobody plays, also once they have gone. */
export class Postponed {
  readonly #cabinet: RemotePorts['cabinet'];
  readonly #changes = new Map<string, RemoteChange>();
  readonly #actions = new Set<() => void>();
  #isFree = false;

  constructor(cabinet: RemotePorts['cabinet']) {
    this.#cabinet = cabinet;
  }

  get changeCount(): number {
    return this.#changes.size;
  }

  /** The model as it will be. */
  get model(): Model {
    return [...this.#changes.values()].reduce(
      (model, { apply }) => apply(model),
      this.#cabinet.model,
    );
  }

  follow({ traits }: Snapshot): void {
    this.#isFree = [traits.isIdle, traits.isAttracting, traits.isBehindPin].some(Boolean);
    this.#catchUp();
  }

  change(changes: readonly RemoteChange[]): void {
    for (const change of changes) {
      if (change.waits) this.#changes.set(change.key, change);
      else this.#cabinet.change(change.apply);
    }
    this.#catchUp();
  }

  /** Gives null if it was done at once. */
  whenFree(action: () => void): Cancel | null {
    this.#actions.add(action);
    this.#catchUp();
    return this.#isFree ? null : () => this.#actions.delete(action);
  }

  #catchUp(): void {
    if (!this.#isFree) return;
    const changes = [...this.#changes.values()];
    this.#changes.clear();
    if (changes.length > 0)
      this.#cabinet.changeAndGoOn((model) =>
        changes.reduce((each, { apply }) => apply(each), model),
      );
    for (const action of this.#actions) if (this.#actions.delete(action)) action();
  }
}
