import { messageOf } from '../../../app/errors.ts';
import type { Random } from '../../../app/random.ts';
import { modeLabel } from '../../../app/rules/labels/labels.ts';
import type { Figures } from '../../../app/skin/facts/facts.ts';
import { assemble, offsetsById } from '../../../app/skin/format/assemble.ts';
import { documentHeaderSchema, documentSchema } from '../../../app/skin/format/document.ts';
import {
  configOf,
  skinHeaderOf,
  type SkinConfig,
  type SkinHeader,
} from '../../../app/skin/format/header.ts';
import {
  BLANKS,
  factsFor,
  IDS,
  SCRIPTS_TIMERS,
  type IdKind,
  type IdValues,
  type SkinTerms,
} from '../../../app/skin/format/ids.ts';
import { keyOf, PackagePaths, type SkinPackage } from '../../../app/skin/format/package-paths.ts';
import type { SkinSettings } from '../../../app/skin/format/skin-settings.ts';
import type { Skin } from '../../../app/skin/format/skin.ts';
import { expandJsonSkin, type JsonSkinFile } from './json-skin.ts';
import { LuaMachine, type HostFunction } from './lua-machine.ts';
import {
  ScriptRunner,
  startOf,
  type LiveResults,
  type OwnState,
  type Slot,
} from './script-runner.ts';

/** What Lua is told for a number that is not to be shown. */
const HIDDEN_NUMBER = -(2 ** 31);
/** beatoraja takes such a name in place of an id. As Lua it is nil. */
const PROPERTY_NAME = /^(?!true$|false$)!?[a-z]\w*$/;
const NO_TERMS: SkinTerms = {
  playstartMs: 0,
  fadeoutMs: 0,
  worstBomb: 1,
  hasOneJudgement: false,
  laneHeight: 0,
  offsets: {},
};

export interface SkinSource {
  readonly package: SkinPackage;
  readonly entryFile: string;
  /** Only ever asked for a file of the package's list. */
  read(file: string): Uint8Array;
}

/** A skin's own code and data, from its entry file on. A call that throws has ended it. */
export class SkinProgram {
  readonly #source: SkinSource;
  readonly #paths: PackagePaths;
  readonly #random: Random;
  readonly #files = new Map<string, Uint8Array>();
  /** Names, by the pattern that they were chosen for. */
  readonly #chosen = new Map<string, string>();
  #lua!: LuaMachine;
  #facts: Figures | null = null;
  #terms = NO_TERMS;
  #enabledOps: readonly number[] = [];
  #runner: ScriptRunner | null = null;
  readonly #ownState: OwnState = { timers: new Map(), queuedEvents: new Set() };

  static async open(source: SkinSource, random: Random, wasmUrl?: string): Promise<SkinProgram> {
    const program = new SkinProgram(source, random);
    program.#lua = await LuaMachine.open(wasmUrl, program.#host());
    return program;
  }

  private constructor(source: SkinSource, random: Random) {
    this.#source = source;
    this.#paths = new PackagePaths(source.package, source.entryFile);
    this.#random = random;
  }

  readHeader(): SkinHeader {
    return skinHeaderOf(documentHeaderSchema.parse(this.#runEntry(null)), this.#paths);
  }

  /** With no scripts there are no results. They are first filled by `runFrame`. */
  load(settings: SkinSettings, facts: Figures): { skin: Skin; results: LiveResults | null } {
    const { entryFile } = this.#source;
    const { info, options } = facts.song;
    this.#facts = facts;
    const header = this.readHeader();
    if (!header.modes.includes(info.mode))
      throw new Error(`${entryFile}: this is not a play skin for ${modeLabel(info).toLowerCase()}`);

    const config = configOf(header, settings, options.side, this.#random);
    for (const { name, pattern } of header.files)
      this.#chosen.set(pattern, config.file_path[name] ?? '');
    this.#enabledOps = config.enabled_options;
    this.#terms = { ...NO_TERMS, offsets: offsetsById(header, config) };

    const slots: Slot[] = [];
    const schema = documentSchema((kind, script) => slots.push({ kind, script }) - 1);
    const document = schema.parse(this.#runEntry(config));
    const findFile = (path: string): string | null => this.#paths.find(this.#resolve(path));
    try {
      const skin = assemble(document, { header, config, mode: info.mode, findFile });
      this.#terms = skin.terms;
      this.#runner = new ScriptRunner(this.#lua, skin, document, slots, this.#ownState);
      const names = slots.flatMap(({ script }) =>
        typeof script === 'string' && PROPERTY_NAME.test(script) ? `name ${script}` : [],
      );
      return {
        skin: { ...skin, unsupported: [...new Set([...skin.unsupported, ...names])] },
        results: this.#runner.hasWork ? this.#runner.results : null,
      };
    } catch (error) {
      throw new Error(`${entryFile}: ${messageOf(error)}`, { cause: error });
    }
  }

  /** Gives whether a text has changed. */
  runFrame(facts: Figures): boolean {
    this.#facts = factsFor(facts, this.#terms);
    this.#lua.startFrame();
    return this.#runner?.run(this.#facts) ?? false;
  }

  #runEntry(config: SkinConfig | null): unknown {
    const { entry } = this.#paths;
    const entryFile = this.#jsonAt(entry);
    if (!entryFile) throw new Error(`${this.#source.entryFile}: the skin has no such file`);
    if (!/\.json$/i.test(entry)) return this.#lua.runEntry(entry, config);
    return expandJsonSkin(
      entryFile,
      this.#enabledOps,
      (path, from) =>
        this.#jsonAt(`skin/${this.#source.package.name}/${from}/../${path}`) ??
        this.#jsonAt(this.#resolve(path)),
    );
  }

  #jsonAt(path: string): JsonSkinFile | null {
    const file = this.#paths.find(path);
    return file === null ? null : { file, text: new TextDecoder().decode(this.#bytesOf(file)) };
  }

  /** Only small files are kept, since the skin's limit of memory does not count them. */
  #bytesOf(file: string): Uint8Array {
    const bytes = this.#files.get(file) ?? this.#source.read(file);
    if (/\.(lua|luaskin|json)$/i.test(file) && bytes.length < 2 ** 20) this.#files.set(file, bytes);
    return bytes;
  }

  #resolve(path: string): string {
    return this.#paths.resolve(path, this.#chosen, this.#random);
  }

  #read<Kind extends IdKind>(kind: Kind, id: number | string): IdValues[Kind] {
    const read = IDS[kind][Number(id)];
    return read && this.#facts ? read(this.#facts, this.#terms) : BLANKS[kind];
  }

  #host(): Record<string, HostFunction> {
    const paths = this.#paths;
    const { timers, queuedEvents } = this.#ownState;
    const holds = (id: number): boolean =>
      this.#read('option', id) || this.#enabledOps.includes(id);

    return {
      folder: () => paths.folder,
      key: (path) => keyOf(paths.fromScript(String(path))),
      resolve: (path) => this.#resolve(String(path)),
      list: (folder) => paths.namesIn(paths.fromScript(String(folder))).join('\n'),
      read: (path) => {
        const file = paths.find(paths.fromScript(String(path)));
        return file === null ? null : [this.#bytesOf(file), file];
      },

      time: () => Math.round(this.#facts?.nowUs ?? 0),
      option: (id) => holds(Math.abs(Number(id))) === Number(id) > 0,
      number: (id) => this.#read('number', id) ?? (id in IDS.number ? HIDDEN_NUMBER : 0),
      float: (id) => this.#read('float', id) ?? 0,
      text: (id) => this.#read('text', id),
      index: (id) => this.#read('index', id),
      offset: (id) => {
        const { x, y, w, h, r, a } = this.#read('offset', id);
        return [x, y, w, h, r, a];
      },
      timer: (id) => {
        const startUs = timers.get(Number(id)) ?? this.#read('timer', id);
        return startUs === null || Number.isNaN(startUs) ? null : Math.round(startUs);
      },
      setTimer: (id, startUs) => {
        const isOwn = Number(id) >= SCRIPTS_TIMERS.first && Number(id) <= SCRIPTS_TIMERS.last;
        if (isOwn) timers.set(Math.trunc(Number(id)), startOf(Number(startUs)));
        return isOwn;
      },
      queueEvent: (id) => {
        if (queuedEvents.size < 1000) queuedEvents.add(Number(id));
        return true;
      },
    };
  }
}
