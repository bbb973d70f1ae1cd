import { fileURLToPath } from 'node:url';

/** The root of the source tree that the launcher runs from. */
export const CHECKOUT = fileURLToPath(new URL('../../', import.meta.url));

/** The folder of the bundles, relative to the checkout. */
export const BUILD_FOLDER = '.build';
