/** SpiceAPI's cipher, which is long broken. Node no longer has it. */
export function* rc4(password: string): Generator<number, never> {
  const key = Buffer.from(password);
  const state = Buffer.from(Array.from({ length: 256 }, (_, at) => at));
  const swap = (a: number, b: number): void => {
    const first = state.readUInt8(a);
    state[a] = state.readUInt8(b);
    state[b] = first;
  };

  for (let i = 0, j = 0; i < 256; i++) {
    j = (j + state.readUInt8(i) + key.readUInt8(i % key.length)) % 256;
    swap(i, j);
  }
  for (let i = 1, j = 0; ; i = (i + 1) % 256) {
    j = (j + state.readUInt8(i)) % 256;
    swap(i, j);
    yield state.readUInt8((state.readUInt8(i) + state.readUInt8(j)) % 256);
  }
}
