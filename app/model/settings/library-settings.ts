import { z } from 'zod';
import { t } from '../../ui-text.ts';
import { ADDRESS, text } from './declaration.ts';
import { expected } from './expected.ts';

const mirrorSchema = z
  .url({ protocol: /^https?$/, error: expected('webAddress') })
  .max(ADDRESS.longest)
  .regex(/\{md5\}|\{sha256\}|%s/, expected('hashPlace'));

export const LIBRARY_SETTINGS = {
  mirrorPattern: {
    ...text(mirrorSchema, {
      ...ADDRESS,
      characters: `${ADDRESS.characters}{}`,
      complete: (typed) => (typed.includes('://') ? typed : `https://${typed}`),
    }),
    label: t`Mirror`,
    help: t`Tried when a table's own address fails. Write ${'{md5}'} where the hash goes.`,
  },
};
