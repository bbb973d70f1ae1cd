// JavaScript has no SIMD, so the resampler's inner loop is WebAssembly, which is assembled here.
import { exportsOf } from './web-assembly.ts';

export interface DotProduct {
  readonly memory: Float32Array;
  /** Of the two rows of floats that begin at these bytes of `memory`. */
  readonly dot: (firstByte: number, secondByte: number) => number;
}

interface Exports extends Pick<DotProduct, 'dot'> {
  readonly memory: { readonly buffer: ArrayBuffer };
}

type Code = readonly number[];

const LANES = 4;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;
const PAGE_BYTES = 2 ** 16;

// The numbers of the binary format: https://webassembly.github.io/spec/core/binary/
const MAGIC_AND_VERSION = [...Buffer.from('\0asm'), 1, 0, 0, 0];
const SECTION = { type: 1, function: 3, memory: 5, export: 7, code: 10 };
const TYPE = { i32: 0x7f, f32: 0x7d, v128: 0x7b, function: 0x60 };
const EXPORT = { function: 0, memory: 2 };
const OP = { end: 0x0b, localGet: 0x20, localSet: 0x21, f32Add: 0x92, simd: 0xfd };
const SIMD_OP = { load: 0x00, extractLane: 0x1f, add: 0xe4, multiply: 0xe6 };
const NO_MAXIMUM = 0;
const ANY_ALIGNMENT = 0;

const LOCAL = { firstByte: 0, secondByte: 1, sums: 2 };

/** For rows of `length` floats, a multiple of 4, in a memory that holds at least `floats`. */
export function compileDotProduct(length: number, floats: number): DotProduct {
  const pages = Math.ceil((floats * FLOAT_BYTES) / PAGE_BYTES);
  const bytes = new Uint8Array(moduleOf(dotProductCode(length), pages));
  const { memory, dot } = exportsOf(bytes) as Exports;
  return { memory: new Float32Array(memory.buffer), dot };
}

function dotProductCode(length: number): Code {
  const products = Array.from({ length: length / LANES }, (_, index) => [
    ...loadVector(LOCAL.firstByte, index),
    ...loadVector(LOCAL.secondByte, index),
    ...simd(SIMD_OP.multiply),
  ]);
  const lanes = Array.from({ length: LANES }, (_, lane) => [
    ...[OP.localGet, LOCAL.sums],
    ...simd(SIMD_OP.extractLane, lane),
  ]);
  return [
    ...sum(products, simd(SIMD_OP.add)),
    ...[OP.localSet, LOCAL.sums],
    ...sum(lanes, [OP.f32Add]),
  ];
}

function loadVector(addressLocal: number, index: number): Code {
  const offsetBytes = unsigned(index * LANES * FLOAT_BYTES);
  return [OP.localGet, addressLocal, ...simd(SIMD_OP.load, ANY_ALIGNMENT, ...offsetBytes)];
}

/** By halves, so that the additions need not wait for each other. */
function sum(terms: readonly Code[], add: Code): Code {
  if (terms.length === 1) return terms[0]!;
  const half = terms.length >> 1;
  return [...sum(terms.slice(0, half), add), ...sum(terms.slice(half), add), ...add];
}

function simd(operation: number, ...immediates: number[]): Code {
  return [OP.simd, ...unsigned(operation), ...immediates];
}

/** One function and one memory, both exported. */
function moduleOf(code: Code, pages: number): Code {
  const signature = [TYPE.function, ...sized([TYPE.i32, TYPE.i32]), ...sized([TYPE.f32])];
  const locals = list([1, TYPE.v128]);
  const exports = [
    [...sized([...Buffer.from('dot')]), EXPORT.function, 0],
    [...sized([...Buffer.from('memory')]), EXPORT.memory, 0],
  ];
  return [
    ...MAGIC_AND_VERSION,
    ...section(SECTION.type, signature),
    ...section(SECTION.function, [0]),
    ...section(SECTION.memory, [NO_MAXIMUM, ...unsigned(pages)]),
    ...section(SECTION.export, ...exports),
    ...section(SECTION.code, sized([...locals, ...code, OP.end])),
  ];
}

function section(id: number, ...entries: Code[]): Code {
  return [id, ...sized(list(...entries))];
}

function list(...entries: Code[]): Code {
  return [...unsigned(entries.length), ...entries.flat()];
}

function sized(bytes: Code): Code {
  return [...unsigned(bytes.length), ...bytes];
}

/** LEB128: seven bits a byte, with the top bit set on all but the last. */
function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...unsigned(value >>> 7)];
}
