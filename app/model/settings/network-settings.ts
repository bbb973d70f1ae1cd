import { z } from 'zod';
import { LINK_PORT, parseAddress } from '../../net/link/address.ts';
import { t } from '../../ui-text.ts';
import { ADDRESS, LETTERS, range, stored, text, toggle } from './declaration.ts';
import { expected } from './expected.ts';

export const SERVER_PORT = 47_701;

/** Of a link code or a password that is made at random. */
export const SAFE_SECRET_LENGTH = 14;

const LONGEST_LINK_CODE = 32;
const LONGEST_TOKEN = 100;

const peerSchema = z
  .string()
  .max(ADDRESS.longest)
  .trim()
  .refine((typed) => parseAddress(typed, LINK_PORT.usual), expected('address'));
const serverSchema = z
  .url({ protocol: /^https?$/, error: expected('server') })
  .max(ADDRESS.longest);
const tokenSchema = z
  .string()
  .trim()
  .regex(new RegExp(`^[\\w -]{1,${LONGEST_TOKEN}}$`), expected('token'));

export const bokutachiUserSchema = z.string().regex(/^[a-z_-][\w-]{2,20}$/i, expected('userName'));

/** A bare host is a server as `vblank serve` starts it. */
function serverUrlOf(typed: string): string {
  if (typed.includes('://')) return typed;
  return /[:/]/.test(typed) ? `http://${typed}` : `http://${typed}:${SERVER_PORT}`;
}

export const NETWORK_SETTINGS = {
  isLinkOn: {
    ...toggle(false),
    label: t`Link play`,
    help: t`Up to four cabinets play one song against each other.`,
  },
  linkCode: {
    ...text(z.string().trim().min(4, expected('linkCode')).max(LONGEST_LINK_CODE), {
      longest: LONGEST_LINK_CODE,
      characters: LETTERS,
    }),
    label: t`Link code`,
    help: t`Only cabinets with the same one hear each other.`,
  },
  linkDiscovery: {
    ...toggle(true),
    label: t`Search the network`,
    help: t`Finds the others on the local network by itself.`,
  },
  linkPeer: {
    ...text(peerSchema, ADDRESS),
    label: t`Another cabinet`,
    help: t`Its address, for where the search finds none.`,
  },
  linkPort: {
    ...range(LINK_PORT, LINK_PORT.usual),
    label: t`Link port`,
    help: t`UDP. The search needs the same one on every cabinet.`,
  },
  serverUrl: {
    ...text(serverSchema, { ...ADDRESS, complete: serverUrlOf }),
    label: t`Server address`,
    help: t`Of the machine that runs "vblank serve".`,
  },
  serverToken: {
    ...text(tokenSchema, { longest: LONGEST_TOKEN, characters: LETTERS }),
    isSecret: true,
    label: t`Server token`,
    help: t`What "vblank token add" gave for this cabinet.`,
  },
  bokutachiUrl: stored(serverSchema, 'https://boku.tachi.ac'),
  /** By profile id. */
  bokutachiUsers: stored(z.record(z.string().max(500), bokutachiUserSchema), {}),
};
