import { z } from 'zod';
import { ADDRESS, text } from './declaration.ts';

const mirrorSchema = z
  .url({ protocol: /^https?$/, error: 'expected a web address' })
  .max(ADDRESS.longest)
  .regex(/\{md5\}|\{sha256\}|%s/, 'it needs {md5} or {sha256}, where the hash goes');

export const LIBRARY_SETTINGS = {
  mirrorPattern: {
    ...text(mirrorSchema, {
      ...ADDRESS,
      characters: `${ADDRESS.characters}{}`,
      complete: (typed) => (typed.includes('://') ? typed : `https://${typed}`),
    }),
    label: 'Mirror',
    help: "Tried when a table's own address fails. Write {md5} where the hash goes.",
  },
};
