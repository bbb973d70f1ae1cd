/** Node has this global, but its types come only with the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: object };
};

/** Starts a module, and gives what it exports. */
export function exportsOf(bytes: Uint8Array, imports: object = {}): object {
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;
}
