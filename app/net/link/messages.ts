// What linked cabinets say to each other. All of it is repeated, so any packet may be lost.
import { z } from 'zod';
import { LANE_COUNT } from '../../rules/chart/lanes.ts';
import { playSetupSchema } from '../../rules/play/play-setup.ts';
import { GAUGE_KINDS, RULE_SET_NAMES } from '../../rules/rule-sets/play-rules.ts';
import { sha256Schema } from '../../rules/play/best.ts';
import { playTimingSchema } from '../../rules/timing/play-timing.ts';

export const MOST_SEATS = 4;
export const MOST_PEERS = 7;
export const ITEMS_PER_PACKET = 60;
export const PAGES_PER_REQUEST = 16;
export const MOST_PAGES = 5000;

const id = z.string().max(16);
const hash = z.string().max(16);
const count = z.int().min(0);

/** The seed decides the `#RANDOM` draws and the RANDOM options, and names the match. */
const songSchema = z.object({ sha256: sha256Schema, seed: z.int() });
export type LinkSong = z.infer<typeof songSchema>;

/** A replay's header, with hashes in place of what each cabinet works out for itself. */
const headerSchema = z.object({
  chartHash: hash,
  drawsHash: hash,
  rulesHash: hash,
  gauge: z.enum(GAUGE_KINDS),
  timing: playTimingSchema,
  options: playSetupSchema.shape.options,
});
export type SeatHeader = z.infer<typeof headerSchema>;

/** A cabinet's share in a song. One that has declined it is done, and has no header. */
const partSchema = z.object({
  seed: z.int(),
  stage: z.enum(['ready', 'playing', 'done']),
  header: headerSchema.nullable(),
});
export type Part = z.infer<typeof partSchema>;

const roomSchema = z.object({
  round: count,
  seats: z.array(id).max(MOST_SEATS),
  picker: id.nullable(),
  song: songSchema.nullable(),
  /** When the lead-in begins, on the clock of whoever holds this. */
  start: z.object({ atUs: z.number(), players: z.array(id).max(MOST_SEATS) }).nullable(),
});
export type Room = z.infer<typeof roomSchema>;

const statusSchema = z.object({
  name: z.string().max(32),
  engineVersion: z.int(),
  rules: z.enum(RULE_SET_NAMES),
  /** Its place in the queue for seats; null while its player does not want one. */
  rank: count.nullable(),
  catalogue: z.object({ digest: hash, pageCount: count.max(MOST_PAGES) }),
  /** Of the cabinets that it hears, so that all get to know each other. */
  addresses: z.array(z.string().regex(/^[\d.]{7,15}:\d{1,5}$/)).max(MOST_PEERS),
  pick: z.object({ round: count, song: songSchema }).nullable(),
  part: partSchema.nullable(),
  /** Only the host has one. */
  room: roomSchema.nullable(),
});
export type Status = z.infer<typeof statusSchema>;

const itemSchema = z.union([
  /** An entry of the input log: the time since the one before, its lane and its value. */
  z.tuple([count, count.lt(LANE_COUNT), z.literal([-1, 0, 1])]),
  /** The sender's own state hash at the end of a frame. */
  z.tuple([z.int(), hash]),
  /** The play's last watermark, and its final hash. */
  z.tuple([z.int(), hash, z.literal('end')]),
]);
export type Item = z.infer<typeof itemSchema>;

/** A stretch of a seat's items. With them, its input is complete up to the end of `frame`. */
const stretchSchema = z.object({
  from: count,
  items: z.array(itemSchema).max(ITEMS_PER_PACKET),
  frame: z.int(),
});
export type Stretch = z.infer<typeof stretchSchema>;

export const linkMessageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hello') }),
  z.object({
    kind: z.literal('status'),
    status: statusSchema,
    sentUs: z.number(),
    /** The least that the sender's clock has been ahead of the stamps in our packets. */
    lagUs: z.number().nullable(),
  }),
  z.object({ kind: z.literal('want'), digest: hash, pages: z.array(count).max(PAGES_PER_REQUEST) }),
  z.object({ kind: z.literal('page'), digest: hash, page: count, prefixes: z.string() }),
  /** `ack` is how many of our items the sender has. */
  stretchSchema.extend({ kind: z.literal('input'), seed: z.int(), ack: count }),
]);

export type LinkMessage = z.infer<typeof linkMessageSchema>;
export type MessageOf<Kind> = Extract<LinkMessage, { kind: Kind }>;
