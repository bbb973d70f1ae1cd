// What the `*.fuzz.test.ts` files share. `npm run fuzz` gives them another seed and more runs.
import fc from 'fast-check';
import { expect } from 'vitest';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);

/** The parameters of `fc.assert`, from the number of runs in `npm test`. */
export function runs(quickRuns: number) {
  return { seed: SEED, numRuns: quickRuns * TIMES };
}

/** The result, or undefined for a refusal in words that match. Any other error fails the test. */
export function unlessRefused<Result>(refusal: RegExp, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    expect(error.message).toMatch(refusal);
    return undefined;
  }
}

const typing = fc.oneof(
  fc.string({ unit: fc.constantFrom(...'{}[]<>",:#/*\\\n-.019e x\u3000'), maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

/** With a few characters typed over. */
export function damagedText(texts: fc.Arbitrary<string>) {
  return fc.tuple(texts, fc.nat(), fc.nat(8), typing).map(([text, place, cut, typed]) => {
    const at = place % text.length;
    return text.slice(0, at) + typed + text.slice(at + cut);
  });
}

/** With a few bytes changed, and now and then cut short. */
export function damagedBytes(...files: Uint8Array[]) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
  return fc
    .tuple(fc.constantFrom(...files), edits, fc.option(fc.nat(), { freq: 2 }))
    .map(([file, changes, length]) => {
      const bytes = Buffer.from(file);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return bytes.subarray(0, length === null ? undefined : length % (2 * bytes.length));
    });
}

const EXTREMES = [0, -1, 0.5, 1e-300, 1e300, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];
const oddValue = fc.oneof(
  fc.constantFrom(...EXTREMES, undefined, '', '__proto__'),
  fc.nat(300),
  fc.jsonValue({ maxDepth: 2 }),
);

function placesIn(value: unknown): [parent: object, key: string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value, key], ...placesIn(child)]);
}

/** Valid JSON, in which a few values are gone or are something else. */
export function damagedValues(json: string) {
  const edits = fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 3 });
  return edits.map((changes) => {
    const root = JSON.parse(json);
    const places = placesIn(root);
    for (const [place, value] of changes) {
      const [parent, key] = places[place % places.length];
      parent[key] = value;
    }
    return JSON.stringify(root);
  });
}

export function damagedJson(json: string) {
  return fc.oneof(damagedText(fc.constant(json)), damagedValues(json));
}
