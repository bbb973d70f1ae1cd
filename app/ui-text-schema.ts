import { z } from 'zod';
import type { UiText } from './ui-text.ts';

/** For a text that is stored, and shown later in whatever language is then in use. */
export const uiTextSchema: z.ZodType<UiText> = z.union([
  z.string(),
  z.object({
    pattern: z.string(),
    values: z.array(z.union([z.number(), z.lazy(() => uiTextSchema)])),
    context: z.string().optional(),
  }),
]);
