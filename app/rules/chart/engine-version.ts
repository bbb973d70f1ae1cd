/**
 * Goes up whenever the same file, setup and log would give another result.
 *
 * 2: `#STP` and `#EXRANKxx` are played.
 */
export const ENGINE_VERSION = 2;
