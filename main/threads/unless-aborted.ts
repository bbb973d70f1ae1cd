/** Stops waiting for work that cannot itself be stopped, such as a read from a drive that hangs. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const onAbort = (): void => reject(signal?.reason as Error);
    signal?.addEventListener('abort', onAbort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', onAbort));
  });
}
