import { randomInt } from 'node:crypto';
import { SAFE_SECRET_LENGTH } from '../../app/model/settings/network-settings.ts';

/** No two of these look alike. */
const CHARACTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** It has five bits for each character. */
export function makeSecret(): string {
  return Array.from(
    { length: SAFE_SECRET_LENGTH },
    () => CHARACTERS[randomInt(CHARACTERS.length)],
  ).join('');
}
