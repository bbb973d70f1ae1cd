import { z } from 'zod';
import type { MatchNews } from '../net/link/link-news.ts';
import type { LogUpdate, PlayOrder } from '../rules/play/play-order.ts';
import { monitorReadingSchema } from '../rules/timing/monitor-check.ts';
import { clickSchema } from '../shell/menu-controls.ts';
import type { ShownSeats, SkinJob } from '../skin/look-order.ts';
import type { CabinetView } from './cabinet-view.ts';

const frameStatsSchema = z.object({
  frames: z.int(),
  droppedFrames: z.int(),
  /** The furthest that the picture was from the song clock, either way. */
  maxDriftMs: z.number(),
});
export type FrameStats = z.infer<typeof frameStatsSchema>;

export const MOST_CAUSE_CHARACTERS = 500;
const causeSchema = z.string().max(MOST_CAUSE_CHARACTERS);

/** All that the renderer can say. The main process checks every message against this. */
export const viewMessageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ready'), gpu: z.string().max(500) }),
  z.object({
    kind: z.literal('key'),
    change: z.object({ code: z.string().max(50), isDown: z.boolean(), timeUs: z.int() }),
  }),
  z.object({ kind: z.literal('release-keys') }),
  z.object({ kind: z.literal('heartbeat') }),
  z.object({ kind: z.literal('click'), click: clickSchema }),
  z.object({ kind: z.literal('scrolled'), rows: z.int().min(-100).max(100) }),
  z.object({ kind: z.literal('typed'), text: z.string().max(2000) }),
  z.object({ kind: z.literal('display-measured'), refreshHz: z.number().min(1).max(10_000) }),
  z.object({ kind: z.literal('monitor-checked'), reading: monitorReadingSchema }),
  z.object({
    kind: z.literal('images-loaded'),
    playId: z.int(),
    done: z.int(),
    /** Indices of the images that could not be shown, once all are done. */
    failed: z.array(z.int()),
  }),
  /** Whoever asked checks the answer. */
  z.object({
    kind: z.literal('skin-answer'),
    id: z.int(),
    answer: z.unknown(),
    failure: causeSchema.nullable(),
  }),
  z.object({ kind: z.literal('skin-failed'), entry: z.string().max(2000), cause: causeSchema }),
  z.object({ kind: z.literal('frame'), step: z.int() }),
  z.object({ kind: z.literal('frame-stats'), stats: frameStatsSchema }),
]);
export type ViewMessage = z.infer<typeof viewMessageSchema>;

/** All that the renderer is told. After a restart it is told again what still holds. */
export type CabinetMessage =
  | { readonly kind: 'view'; readonly changes: Partial<CabinetView> }
  | { readonly kind: 'images'; readonly playId: number; readonly urls: readonly (string | null)[] }
  | { readonly kind: 'skin-job'; readonly id: number; readonly job: SkinJob }
  /** The log of each seat follows. */
  | { readonly kind: 'play'; readonly seats: ShownSeats }
  | { readonly kind: 'log'; readonly seat: number; readonly update: LogUpdate }
  /** Of a linked play, by seat. Our own is null. */
  | {
      readonly kind: 'rivals';
      readonly seats: readonly (Pick<PlayOrder, 'chart' | 'setup'> | null)[];
    }
  | { readonly kind: 'match'; readonly news: MatchNews };

/** The renderer's only way out of its sandbox. */
export interface Bridge {
  send(message: ViewMessage): void;
  listen(listener: (message: CabinetMessage) => void): void;
  /** Takes the `File`s that were dropped on the window. */
  dropFiles(files: readonly object[]): void;
  /** Has Chromium give back what the last play has left behind. It costs a frame or two. */
  clearCache(): void;
  /** Reads the main process's clock, for the renderer to set its own by. */
  readClockUs(): Promise<number>;
}
