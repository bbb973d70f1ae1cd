// How a player has set one skin.
import * as z from 'zod';

const name = z.string().max(500);

const offsetSchema = z.record(z.enum(['x', 'y', 'w', 'h', 'r', 'a']), z.int());
export type Offset = z.infer<typeof offsetSchema>;
export const NO_OFFSET: Offset = { x: 0, y: 0, w: 0, h: 0, r: 0, a: 0 };

/** Only what has been changed, by the names that the skin gives. Null is a random choice. */
export const skinSettingsSchema = z.object({
  options: z.record(name, z.int().nullable()),
  files: z.record(name, name.nullable()),
  offsets: z.record(name, offsetSchema),
});
export type SkinSettings = z.infer<typeof skinSettingsSchema>;
export const NO_SETTINGS: SkinSettings = { options: {}, files: {}, offsets: {} };
