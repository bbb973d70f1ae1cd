import { z } from 'zod';
import { phoneIdSchema, phoneKeySchema } from '../net/phone/phone-messages.ts';

export const MOST_PHONES = 8;

const phoneSchema = z.object({ id: phoneIdSchema, name: z.string().max(100), key: phoneKeySchema });
export type PairedPhone = z.infer<typeof phoneSchema>;
export const phonesSchema = z.array(phoneSchema).max(MOST_PHONES);
