// The operator's phones, and what builders already own: SpiceAPI programs and LED strips.
import { z } from 'zod';
import { STRIP_ROLES } from '../../devices/lamps/strips.ts';
import { DDP_PORT } from '../../net/ddp.ts';
import { parseAddress } from '../../net/link/address.ts';
import { t } from '../../ui-text.ts';
import { ADDRESS, LETTERS, range, stored, text, toggle, type ValuesOf } from './declaration.ts';
import { expected } from './expected.ts';

export const MOST_STRIPS = 8;
export const LED_COUNT = { lowest: 1, highest: 1000, step: 1 };

const PORT = { lowest: 1024, highest: 65_534, step: 1 };
const LONGEST_PASSWORD = 256;

export const stripAddressSchema = z
  .string()
  .max(ADDRESS.longest)
  .trim()
  // WLED's own page shows its address as a link.
  .overwrite((typed) => typed.replace(/^https?:\/\/([^/]*)\/?$/, '$1'))
  .refine((typed) => parseAddress(typed, DDP_PORT), expected('address'));

const stripSchema = z.object({
  address: stripAddressSchema,
  ledCount: z.int().min(LED_COUNT.lowest).max(LED_COUNT.highest),
  role: z.enum(STRIP_ROLES),
  isReversed: z.boolean().default(false),
});
export type Strip = z.infer<typeof stripSchema>;

export const PHONE_SETTINGS = {
  isPhoneOn: {
    ...toggle(false),
    label: t`Phone access`,
    help: t`Serves this menu to paired phones on the local network.`,
  },
  phonePort: {
    ...range(PORT, 47_702),
    label: t`Port`,
    help: t`TCP. After a change, pair each phone again.`,
  },
};

export const SPICE_SETTINGS = {
  isSpiceApiOn: {
    ...toggle(false),
    label: 'SpiceAPI',
    help: t`For companion apps and lighting programs that were made for spice2x.`,
  },
  spiceApiPassword: {
    ...text(z.string().min(1).max(LONGEST_PASSWORD), {
      longest: LONGEST_PASSWORD,
      characters: LETTERS,
    }),
    label: t`Password`,
    help: t`Nothing listens without one.`,
  },
  spiceApiPort: {
    ...range(PORT, 1337),
    label: t`Port`,
    help: t`TCP. WebSocket is on the next one.`,
  },
  isSpiceApiOnNetwork: {
    ...toggle(false),
    label: t`Open to the network`,
    help: t`For a phone. Whoever records its traffic can play it back.`,
  },
  spiceApiMayService: {
    ...toggle(false),
    label: t`Allow coins, TEST and SERVICE`,
    help: t`In spite of the PIN. Its coins are booked as service credits.`,
    idleBecause: ({ operatorPin }: { operatorPin: string | null }) =>
      operatorPin === null && t`With no PIN they are allowed anyway.`,
  },
};

export const STRIP_SETTINGS = {
  ledStrips: stored<readonly Strip[]>(z.array(stripSchema).max(MOST_STRIPS), []),
};

export function isSpiceApiOn({
  isSpiceApiOn: isOn,
  spiceApiPassword,
}: ValuesOf<typeof SPICE_SETTINGS>): boolean {
  return isOn && spiceApiPassword !== null;
}
