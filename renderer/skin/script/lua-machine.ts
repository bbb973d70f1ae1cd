import { LuaFactory, type LuaEngine } from 'wasmoon';
import prelude from './prelude.lua?raw';

const LUA_LIMITS = {
  memoryBytes: 128 * 2 ** 20,
  /** Counted, not timed, so that a busy machine is not taken for a bad skin. */
  loadInstructions: 500_000_000,
  frameInstructions: 5_000_000,
} as const;

const INSTRUCTIONS_PER_HOOK = 10_000;
const COUNT_MASK = 8;
const OUT_OF_MEMORY = 4;
const LUA_TYPES = { number: 3, string: 4 };
const PRELUDE_NAME = 'vblank';
/** What the prelude returns stays at these places on Lua's stack. */
const STACK = { explain: 1, scripts: 2, runEntry: 3, compile: 4, placeOf: 5 };

/** No object of ours ever reaches Lua. */
export type LuaValue = number | string | boolean | null | Uint8Array;
export type HostFunction = (
  first: number | string,
  second: number | string,
) => LuaValue | LuaValue[];

/** The C functions that run many times a frame. wasmoon's wrappers cost more than they do. */
type Natives = Readonly<
  Record<
    `_lua_${'type' | 'tonumberx' | 'toboolean' | 'pushnumber' | 'pushboolean' | 'pushinteger' | 'rawgeti' | 'pcallk' | 'settop'}`,
    (state: number, ...args: (number | bigint)[]) => number
  >
> & { readonly HEAPU8: Uint8Array; _malloc(bytes: number): number; _free(address: number): void };

/**
 * Lua 5.4 writes 6 / 2 as `3.0`, which spoils a skin's ids, paths and texts, and `..` cannot be
 * overridden for numbers. It adds the `.0` to whatever is made of these characters, so they are
 * struck out of its memory.
 */
function writeWholeNumbersPlainly(memory: Uint8Array): void {
  const characters = new TextEncoder().encode('-0123456789\0');
  const start = memory.findIndex((_, at) =>
    characters.every((each, index) => memory[at + index] === each),
  );
  memory[start] = 0;
}

/** One Lua state, in a WebAssembly instance of its own. Once a call has thrown, it is of no more use. */
export class LuaMachine {
  readonly #global: LuaEngine['global'];
  readonly #natives: Natives;
  readonly #state: number;
  #instructionsLeft: number = LUA_LIMITS.loadInstructions;

  static async open(
    wasmUrl: string | undefined,
    host: Record<string, HostFunction>,
  ): Promise<LuaMachine> {
    const options = { traceAllocations: true, enableProxy: false };
    return new LuaMachine(await new LuaFactory(wasmUrl).createEngine(options), host);
  }

  private constructor({ global }: LuaEngine, host: Record<string, HostFunction>) {
    const { lua, address: state } = global;
    this.#global = global;
    this.#natives = lua.module as unknown as Natives;
    this.#state = state;

    writeWholeNumbersPlainly(this.#natives.HEAPU8);
    global.setMemoryMax(LUA_LIMITS.memoryBytes);
    const hook = lua.module.addFunction((running: number) => this.#count(running), 'vii');
    lua.lua_sethook(state, hook, COUNT_MASK, INSTRUCTIONS_PER_HOOK);

    global.setTop(0);
    global.loadString(prelude, `=${PRELUDE_NAME}`);
    lua.lua_createtable(state, 0, 0);
    for (const [name, call] of Object.entries(host)) {
      lua.lua_pushcclosure(state, lua.module.addFunction(this.#toCFunction(call), 'ii'), 0);
      lua.lua_setfield(state, -2, name);
    }
    if (lua.lua_pcallk(state, 1, Object.keys(STACK).length, 0, 0, null) !== 0)
      throw new Error(lua.lua_tolstring(state, -1, null));
  }

  startFrame(): void {
    this.#instructionsLeft = LUA_LIMITS.frameInstructions;
  }

  /** Gives what the file returns, with `{ handle }` for each function. */
  runEntry(path: string, config: object | null): unknown {
    return JSON.parse(this.#ask('runEntry', [path, config ?? undefined], () => path));
  }

  /** Gives the handle of an expression. */
  compile(source: string): number {
    return Number(this.#ask('compile', [source], () => source));
  }

  /** Anything but a number gives 0. */
  numberOf(handle: number): number {
    this.#run(handle);
    return this.#popped(this.#natives._lua_tonumberx(this.#state, -1, 0));
  }

  holds(handle: number): boolean {
    this.#run(handle);
    return this.#popped(this.#natives._lua_toboolean(this.#state, -1) !== 0);
  }

  textOf(handle: number): string {
    this.#run(handle);
    const value = this.#valueAt(this.#state, -1);
    return this.#popped(Number.isNaN(value) ? '' : String(value));
  }

  #run(handle: number): void {
    this.#natives._lua_rawgeti(this.#state, STACK.scripts, BigInt(handle));
    this.#call(0, () => this.#ask('placeOf', [handle], () => 'a script'));
  }

  #ask(name: keyof typeof STACK, args: readonly unknown[], placeOf: () => string): string {
    this.#global.lua.lua_pushvalue(this.#state, STACK[name]);
    for (const arg of args) this.#global.pushValue(arg);
    this.#call(args.length, placeOf);
    return this.#popped(this.#global.lua.lua_tolstring(this.#state, -1, null));
  }

  /** Lua names no line when its memory runs out, or for a call that a function ends in. */
  #call(argCount: number, placeOf: () => string): void {
    const status = this.#natives._lua_pcallk(this.#state, argCount, 1, STACK.explain, 0, 0);
    if (status === 0) return;
    this.#global.setMemoryMax(undefined);
    const cause =
      status === OUT_OF_MEMORY
        ? `it takes more than ${LUA_LIMITS.memoryBytes / 2 ** 20} MiB of memory`
        : this.#global.lua.lua_tolstring(this.#state, -1, null);
    throw new Error(/^.*:\d+: /.test(cause) ? cause : `${placeOf()}: ${cause}`);
  }

  #popped<Value>(value: Value): Value {
    this.#natives._lua_settop(this.#state, -2);
    return value;
  }

  /** An error of JavaScript's unwinds all of Lua, so no `pcall` can catch it and go on. */
  #count(state: number): void {
    this.#instructionsLeft -= INSTRUCTIONS_PER_HOOK;
    if (this.#instructionsLeft >= 0) return;

    const { lua } = this.#global;
    const places = Array.from({ length: 10 }, (_, level) => {
      lua.luaL_where(state, level);
      return lua.lua_tolstring(state, -1, null);
    });
    const place = places.find((each) => each !== '' && !each.startsWith(`${PRELUDE_NAME}:`));
    throw new Error(`${place ?? ''}it runs for too long`);
  }

  #toCFunction(call: HostFunction): (state: number) => number {
    return (state) => {
      const result = call(this.#valueAt(state, 1), this.#valueAt(state, 2));
      const results = Array.isArray(result) ? result : [result];
      for (const each of results) this.#push(state, each);
      return results.length;
    };
  }

  /** NaN for what is neither a number nor text. */
  #valueAt(state: number, index: number): number | string {
    const type = this.#natives._lua_type(state, index);
    if (type === LUA_TYPES.number) return this.#natives._lua_tonumberx(state, index, 0);
    return type === LUA_TYPES.string ? this.#global.lua.lua_tolstring(state, index, null) : NaN;
  }

  #push(state: number, value: LuaValue): void {
    const natives = this.#natives;
    if (value === null) this.#global.lua.lua_pushnil(state);
    else if (typeof value === 'boolean') natives._lua_pushboolean(state, Number(value));
    else if (typeof value !== 'number') this.#pushBytes(state, value);
    // Only an integer is written with all its digits.
    else if (Number.isSafeInteger(value)) natives._lua_pushinteger(state, BigInt(value));
    else natives._lua_pushnumber(state, value);
  }

  #pushBytes(state: number, value: string | Uint8Array): void {
    const bytes = typeof value === 'string' ? new TextEncoder().encode(value) : value;
    const address = this.#natives._malloc(bytes.length + 1);
    try {
      this.#natives.HEAPU8.set(bytes, address);
      this.#global.lua.lua_pushlstring(state, address, bytes.length);
    } finally {
      this.#natives._free(address);
    }
  }
}
