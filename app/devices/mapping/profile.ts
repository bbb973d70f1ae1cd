import { z } from 'zod';
import { controlsOf, type ReportDescriptor } from '../hid/report-descriptor.ts';
import { layoutSchema, type Layout } from './layout.ts';

export const PROFILE_FORMAT_VERSION = 1;

/** What tells a board from others. One pair of USB ids may stand for many boards. */
const traitsSchema = z.strictObject({
  link: z.enum(['hid', 'serial']),
  usbId: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[\da-f]{4}:[\da-f]{4}$/, 'expected ids such as "1ccf:8048"'),
  product: z.string(),
  interface: z.int(),
  buttons: z.int(),
  axes: z.int(),
  outputs: z.int(),
});

export type Traits = z.infer<typeof traitsSchema>;
export type Shape = Pick<Traits, 'buttons' | 'axes' | 'outputs'>;

/** A layout in a file of its own: one that we ship, or one that an operator has exported. */
export const profileSchema = z.strictObject({
  formatVersion: z.literal(PROFILE_FORMAT_VERSION),
  name: z.string().min(1).max(200),
  /** Where its facts come from, and what is unconfirmed. */
  note: z.string().max(2000).optional(),
  /** A device that has all the traits of any of these gets the profile by itself. */
  matches: z.array(traitsSchema.partial()).max(64).default([]),
  /** For a board whose lamp outputs are not known by name. */
  hasLampsInOrder: z.boolean().optional(),
  layout: layoutSchema,
});

export type Profile = Readonly<z.infer<typeof profileSchema>>;

/** Counts rather than bytes, since Windows hands out descriptors that it has rebuilt. */
export function shapeOf(descriptor: ReportDescriptor): Shape {
  const names = controlsOf(descriptor.inputs).map(({ name }) => name);
  return {
    buttons: names.filter((name) => name.startsWith('button:')).length,
    axes: names.filter((name) => name.startsWith('axis:')).length,
    outputs: controlsOf(descriptor.outputs).length,
  };
}

/** The profile that agrees with the device in the most traits. */
export function findProfile(
  profiles: readonly Profile[],
  traits: Partial<Traits>,
): Profile | undefined {
  const candidates = profiles.flatMap((profile) =>
    profile.matches
      .map((match) => Object.entries(match) as [keyof Traits, unknown][])
      .filter((wanted) => wanted.every(([trait, value]) => traits[trait] === value))
      .map((wanted) => ({ profile, traitCount: wanted.length })),
  );
  return candidates.sort((a, b) => b.traitCount - a.traitCount)[0]?.profile;
}

export function layoutOfProfile(profile: Profile, lampsInOrder: Layout['lamps']): Layout {
  return profile.hasLampsInOrder ? { ...profile.layout, lamps: lampsInOrder } : profile.layout;
}
