import { z } from 'zod';
import { clamp } from '../../clamp.ts';
import { action, paramsOf, type SpiceModule } from './spice-ports.ts';

const writesSchema = z.array(
  z.tuple([z.string(), z.union([z.number(), z.boolean()]).transform(Number)], z.unknown()),
);
/** Clients send each name bare, or in a list of its own. */
const namesSchema = z.array(
  z.union([z.string(), z.tuple([z.string()], z.unknown()).transform(([name]) => name)]),
);

export interface Overridable {
  readonly names: readonly string[];
  read(name: string): number;
  /** It may refuse, before anything of the request is done. */
  check?(name: string, value: number): void;
  /** Undefined ends the override. */
  write(name: string, value: number | undefined): void;
}

/** The three functions that buttons, analogs and lights all have. What is written stays until it is reset. */
export function overridesModule(things: Overridable): SpiceModule {
  const written = new Map<string, number>();
  const isKnown = (name: string): boolean => things.names.includes(name);
  /** It comes last, since spice2x too does the rest of such a request. */
  function checkNames(names: readonly string[]): void {
    const unknown = names.find((name) => !isKnown(name));
    if (unknown !== undefined) throw new Error(`Unknown name: ${unknown.slice(0, 100)}`);
  }

  return {
    read(params) {
      const wanted = paramsOf(namesSchema, params);
      const names = things.names.filter((name) => wanted.length === 0 || wanted.includes(name));
      return names.map((name) => [name, written.get(name) ?? things.read(name), written.has(name)]);
    },
    write: action(writesSchema, (writes) => {
      const known = writes.filter(([name]) => isKnown(name));
      for (const [name, value] of known) things.check?.(name, value);
      for (const [name, value] of known) {
        const within = clamp(value, 0, 1);
        if (written.get(name) !== within) things.write(name, within);
        written.set(name, within);
      }
      checkNames(writes.map(([name]) => name));
    }),
    write_reset: action(namesSchema, (names) => {
      for (const name of names.length > 0 ? names : [...written.keys()])
        if (written.delete(name)) things.write(name, undefined);
      checkNames(names);
    }),
  };
}
