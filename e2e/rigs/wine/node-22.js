// conda-forge's Windows Node is 22. This gives it the one function of 24 that Vblank uses.
import { registerHooks } from 'node:module';

const FS = `export * from 'fs'; export { default } from 'fs';
import { mkdtempSync, rmSync } from 'fs';
export function mkdtempDisposableSync(prefix) {
  const path = mkdtempSync(prefix);
  const remove = () => rmSync(path, { recursive: true, force: true });
  return { path, remove, [Symbol.dispose]: remove };
}`;

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === 'node:fs' && context.conditions.includes?.('import')
      ? { url: `data:text/javascript,${encodeURIComponent(FS)}`, shortCircuit: true }
      : next(specifier, context),
});
