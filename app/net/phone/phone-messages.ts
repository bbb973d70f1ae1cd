// What a phone and the cabinet tell each other, within their channel.
import { z } from 'zod';
import type { UiText } from '../../ui-text.ts';

export const phoneIdSchema = z.hex().length(32);
export const phoneKeySchema = z.hex().length(64);

export const CHUNK_BYTES = 128 * 1024;
export const LARGEST_UPLOAD_BYTES = 4 * 2 ** 30;
export const DOWNLOADS = ['backup', 'books', 'ranking'] as const;
export type Download = (typeof DOWNLOADS)[number];

/** Each is about the menu with that number, so that a late tap cannot land on another page. */
const menuCommandSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('click'),
    page: z.int(),
    command: z.enum(['select', 'less', 'more', 'back']),
    item: z.int().min(0).optional(),
  }),
  z.object({ kind: z.literal('text'), page: z.int(), text: z.string().max(1000) }),
]);
export type PhoneCommand = z.infer<typeof menuCommandSchema>;

export const fromPhoneSchema = z.discriminatedUnion('kind', [
  /** The first. That it can be read proves the key. */
  z.object({ kind: z.literal('open'), name: z.string().max(100) }),
  menuCommandSchema,
  z.object({ kind: z.literal('upload'), name: z.string().max(200), bytes: z.int().min(1) }),
  z.object({ kind: z.literal('download'), what: z.enum(DOWNLOADS) }),
  /** Asks for a download's next chunk. */
  z.object({ kind: z.literal('next') }),
]);
export type FromPhone = z.infer<typeof fromPhoneSchema>;

export type ToPhone<State = unknown> =
  /** The key that takes the place of the QR code's. */
  | { readonly kind: 'paired'; readonly key: string }
  | { readonly kind: 'state'; readonly state: State }
  | { readonly kind: 'file'; readonly name: string; readonly bytes: number }
  /** Asks for an upload's next chunk. After the last, it says that all is there. */
  | { readonly kind: 'next' }
  | { readonly kind: 'failure'; readonly cause: UiText };

/** The code with which the cabinet closes on a phone whose key it does not know. */
export const NOT_PAIRED = 4001;
