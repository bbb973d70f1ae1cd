import { z } from 'zod';
import { LINK_PORT, parseAddress } from '../../net/link/address.ts';
import { ADDRESS, LETTERS, range, stored, text, toggle } from './declaration.ts';

export const SERVER_PORT = 47_701;

/** Of a link code or a password that is made at random. */
export const SAFE_SECRET_LENGTH = 14;

const LONGEST_LINK_CODE = 32;
const LONGEST_TOKEN = 100;

const peerSchema = z
  .string()
  .max(ADDRESS.longest)
  .trim()
  .refine((typed) => parseAddress(typed, LINK_PORT.usual), 'expected HOST or HOST:PORT');
const serverSchema = z
  .url({ protocol: /^https?$/, error: 'expected http://HOST:PORT' })
  .max(ADDRESS.longest);
const tokenSchema = z
  .string()
  .trim()
  .regex(new RegExp(`^[\\w -]{1,${LONGEST_TOKEN}}$`), 'expected letters, digits and dashes');

export const bokutachiUserSchema = z
  .string()
  .regex(/^[a-z_-][\w-]{2,20}$/i, 'expected 3 to 21 letters, digits, dashes and underscores');

/** A bare host is a server as `vblank serve` starts it. */
function serverUrlOf(typed: string): string {
  if (typed.includes('://')) return typed;
  return /[:/]/.test(typed) ? `http://${typed}` : `http://${typed}:${SERVER_PORT}`;
}

export const NETWORK_SETTINGS = {
  isLinkOn: {
    ...toggle(false),
    label: 'Link play',
    help: 'Up to four cabinets play one song against each other.',
  },
  linkCode: {
    ...text(z.string().trim().min(4).max(LONGEST_LINK_CODE), {
      longest: LONGEST_LINK_CODE,
      characters: LETTERS,
    }),
    label: 'Link code',
    help: 'Only cabinets with the same one hear each other.',
  },
  linkDiscovery: {
    ...toggle(true),
    label: 'Search the network',
    help: 'Finds the others on the local network by itself.',
  },
  linkPeer: {
    ...text(peerSchema, ADDRESS),
    label: 'Another cabinet',
    help: 'Its address, for where the search finds none.',
  },
  linkPort: {
    ...range(LINK_PORT, LINK_PORT.usual),
    label: 'Link port',
    help: 'UDP. The search needs the same one on every cabinet.',
  },
  serverUrl: {
    ...text(serverSchema, { ...ADDRESS, complete: serverUrlOf }),
    label: 'Server address',
    help: 'Of the machine that runs "vblank serve".',
  },
  serverToken: {
    ...text(tokenSchema, { longest: LONGEST_TOKEN, characters: LETTERS }),
    isSecret: true,
    label: 'Server token',
    help: 'What "vblank token add" gave for this cabinet.',
  },
  bokutachiUrl: stored(serverSchema, 'https://boku.tachi.ac'),
  /** By profile id. */
  bokutachiUsers: stored(z.record(z.string().max(500), bokutachiUserSchema), {}),
};
