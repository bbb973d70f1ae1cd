/**
 * Goes up whenever the same file, setup and log would give another result.
 *
 * 2: `#STP` and `#EXRANKxx` are played.
 * 3: beatoraja's rules for five keys, more gauges, gauge shift, rate, assists and long note modes.
 */
export const ENGINE_VERSION = 3;
