import { messageOf, textOf, UiError } from '../../app/errors.ts';
import { withoutSkinPackage, withSkinPackage, withSkinsChosen } from '../../app/model/skins.ts';
import { OWN_SKIN, splitEntry } from '../../app/skin/choice.ts';
import { skinHeaderSchema } from '../../app/skin/format/header.ts';
import type { ListedSkin } from '../../app/skin/look-order.ts';
import { joined, t, type UiText } from '../../app/ui-text.ts';
import { tellFacts, type CabinetPort, type Handlers } from '../effects.ts';
import { log } from '../log.ts';
import { pathAsGiven } from '../storage/disk-names.ts';
import type { SkinJobs } from './skin-jobs.ts';
import type { SkinShelf } from './skin-shelf.ts';

export interface SkinPorts {
  readonly cabinet: CabinetPort;
  readonly shelf: SkinShelf;
  readonly jobs: SkinJobs;
}

/** Keeps the model's list of skins up to date, and adds and removes them. */
export class SkinEffects {
  readonly #ports: SkinPorts;
  #listing = new AbortController();

  constructor(ports: SkinPorts) {
    this.#ports = ports;
  }

  readonly effects: Handlers<'listSkins' | 'addSkin' | 'removeSkin'> = {
    listSkins: (_, { signal }) => this.#list(signal),
    addSkin: async ({ path }, { signal }) => {
      if (!(await this.add(path, signal)))
        throw new UiError(t`${path}: there is no play skin in it`);
    },
    removeSkin: ({ packageName }) => this.#remove(packageName),
  };

  /** Gives whether it held a skin. A single one is put to use for whoever plays at home. */
  async add(path: string, signal: AbortSignal): Promise<boolean> {
    const { cabinet, shelf } = this.#ports;
    const added = await shelf.add(pathAsGiven(path), signal);
    for (const { name, isNew } of added) {
      const { skins, causes } = await this.#listPackage(name, signal);
      const { game, settings } = cabinet.model();
      // One that was there already may be its author's only copy.
      if (skins.length === 0 && isNew) await this.#remove(name);
      const isUsed =
        added.length === 1 && skins.length > 0 && game?.mode === 'home' && !settings.fixesSkin;
      if (isUsed) cabinet.change((model) => withSkinsChosen(model, skins));
      const outcome = isUsed ? t`The skin ${name} is in use.` : t`The skin ${name} is added.`;
      cabinet.warn(
        skins.length === 0
          ? t`${name} has no play skin for 5, 7, 10 or 14 keys that loads. ${causes[0] ?? ''}`
          : t`${outcome} Skin, in the options, chooses and sets it.`,
      );
    }
    return added.length > 0;
  }

  onFailure(entry: string, cause: string): void {
    const instead = entry !== OWN_SKIN && t`Vblank's own look takes its place.`;
    this.#ports.cabinet.warn(
      joined([t`The skin has failed: ${cause.replace(/\.$/, '')}.`, instead], ' '),
    );
  }

  async #remove(packageName: string): Promise<void> {
    await this.#ports.shelf.remove(packageName);
    this.#ports.cabinet.change((model) => withoutSkinPackage(model, packageName));
  }

  async #list(wanted: AbortSignal): Promise<void> {
    const { cabinet, shelf } = this.#ports;
    this.#listing.abort();
    this.#listing = new AbortController();
    const signal = AbortSignal.any([wanted, this.#listing.signal]);

    const [ownName] = splitEntry(OWN_SKIN);
    const names = await shelf.packageNames();
    const isThere = ({ entry }: ListedSkin): boolean =>
      [ownName, ...names].includes(splitEntry(entry)[0]);
    tellFacts(cabinet, 'machine', {
      skinPackages: names,
      skins: cabinet.model().machine.skins.filter(isThere),
    });
    for (const name of [ownName, ...names]) await this.#listPackage(name, signal);
  }

  async #listPackage(
    name: string,
    signal: AbortSignal,
  ): Promise<{ skins: ListedSkin[]; causes: UiText[] }> {
    const { cabinet, shelf, jobs } = this.#ports;
    const skins: ListedSkin[] = [];
    const causes: UiText[] = [];
    const note = (error: unknown): [] => {
      signal.throwIfAborted();
      log.warn(`The skin ${name}:`, messageOf(error));
      causes.push(textOf(error));
      return [];
    };

    for (const entry of await shelf.entriesOf(name).catch(note)) {
      await jobs
        .ask({ kind: 'header', entry }, signal)
        .then((answer) => skins.push({ entry, header: skinHeaderSchema.parse(answer) }))
        .catch(note);
    }
    const playable = skins.filter(({ header }) => header.modes.length > 0);
    cabinet.change((model) => withSkinPackage(model, name, playable));
    return { skins: playable, causes };
  }
}
