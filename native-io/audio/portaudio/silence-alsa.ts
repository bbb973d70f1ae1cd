import koffi from 'koffi';

/**
 * ALSA prints each underrun from the thread that writes, and printing can block. Its handler is
 * variadic, which a JavaScript callback cannot be, so it gets a C function that does no harm.
 */
export function silenceAlsa(): void {
  const setHandler = koffi.load('libasound.so.2').func('int snd_lib_error_set_handler(void *)');
  setHandler(koffi.load(null).symbol('getpid'));
}
