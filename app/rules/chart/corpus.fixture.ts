import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Real charts, which may not be shipped. Tests that read them skip where they are absent. */
export const CORPUS = fileURLToPath(new URL('../../../../shared/corpus/', import.meta.url));
export const hasCorpus = existsSync(CORPUS);
