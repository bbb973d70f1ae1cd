// conda-forge's Windows Node is 22. This gives it the two functions of 24 that Vblank uses.
import { registerHooks } from 'node:module';

const MODULES = {
  'node:fs': `export * from 'fs'; export { default } from 'fs';
    import { mkdtempSync, rmSync } from 'fs';
    export function mkdtempDisposableSync(prefix) {
      const path = mkdtempSync(prefix);
      const remove = () => rmSync(path, { recursive: true, force: true });
      return { path, remove, [Symbol.dispose]: remove };
    }`,
  'node:fs/promises': `export * from 'fs/promises'; export { default } from 'fs/promises';
    import { mkdtemp, rm } from 'fs/promises';
    export async function mkdtempDisposable(prefix) {
      const path = await mkdtemp(prefix);
      const remove = () => rm(path, { recursive: true, force: true });
      return { path, remove, [Symbol.asyncDispose]: remove };
    }`,
};

registerHooks({
  resolve: (specifier, context, next) =>
    specifier in MODULES && context.conditions.includes?.('import')
      ? {
          url: `data:text/javascript,${encodeURIComponent(MODULES[specifier])}`,
          shortCircuit: true,
        }
      : next(specifier, context),
});
