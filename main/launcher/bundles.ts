import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { TRANSLATED_LANGUAGES } from '../../app/languages.ts';
import { cataloguePathOf, gettextCatalogues } from './catalogues.ts';
import { chartEncodingsOnly, englishZod } from './trim-packages.ts';

const THREAD_FOLDERS = ['main', 'native-io'];

const FOR_NODE: BuildOptions = {
  platform: 'node',
  target: 'node24',
  // jsonc-parser's CommonJS build requires its parts in a way that cannot be bundled.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  external: ['7z-wasm', 'electron', 'node-hid', 'naudiodon', 'koffi', 'serialport'],
  plugins: [englishZod, chartEncodingsOnly],
  // Each thread keeps its source in memory. Names stay, for the stack traces in the log.
  minifyWhitespace: true,
  lineLimit: 200,
};

const FOR_BROWSERS: BuildOptions = {
  platform: 'browser',
  format: 'esm',
  minify: true,
  plugins: [englishZod, gettextCatalogues],
  jsx: 'automatic',
  jsxImportSource: 'preact',
  // Every face comes as WOFF2 too, which browsers take first.
  external: ['*.woff'],
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
};

/** What bundled CommonJS packages expect to find, and an ES module lacks. */
const COMMONJS_GLOBALS: BuildOptions = {
  banner: {
    js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`,
  },
  define: { __filename: 'import.meta.filename', __dirname: 'import.meta.dirname' },
};

function threadEntries(root: string): { in: string; out: string }[] {
  return THREAD_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(thread|process)\.ts$/.test(file))
      .sort()
      .map((file) => ({ in: join(folder, file), out: basename(file, '.ts') })),
  );
}

/** Each is a module of its own beside a page's script, which fetches at most one. */
function catalogueEntries(pageFolder: string): { in: string; out: string }[] {
  return TRANSLATED_LANGUAGES.map((language) => ({
    in: cataloguePathOf(language),
    out: `${pageFolder}/language-${language}`,
  }));
}

/** What esbuild makes of the source tree at `root`: one set of options for each runtime. */
export function bundlesOf(root: string): BuildOptions[] {
  return [
    {
      ...FOR_NODE,
      ...COMMONJS_GLOBALS,
      format: 'esm',
      entryPoints: [
        { in: 'main/cli/main.ts', out: 'cli' },
        { in: 'main/cabinet/main.ts', out: 'main' },
        ...threadEntries(root),
      ],
    },
    {
      platform: 'node',
      target: 'node20',
      format: 'esm',
      loader: { '.sh': 'copy' },
      entryPoints: [
        { in: 'main/launcher/installed.ts', out: 'vblank' },
        { in: 'main/launcher/assemble-electron.sh', out: 'assemble-electron' },
      ],
    },
    {
      // A sandboxed preload cannot be an ES module.
      ...FOR_NODE,
      format: 'cjs',
      entryPoints: [{ in: 'main/window/preload.ts', out: 'preload' }],
      outExtension: { '.js': '.cjs' },
    },
    {
      ...FOR_BROWSERS,
      target: 'chrome146',
      assetNames: 'renderer/[name]-[hash]',
      entryPoints: [
        { in: 'renderer/opening.ts', out: 'renderer/opening' },
        { in: 'renderer/main.tsx', out: 'renderer/main' },
        { in: 'renderer/index.html', out: 'renderer/index' },
        ...catalogueEntries('renderer'),
      ],
    },
    {
      ...FOR_BROWSERS,
      target: 'chrome146',
      // wasmoon asks for these only on Node.
      external: ['module', 'url'],
      loader: { '.lua': 'text', '.wasm': 'copy' },
      entryPoints: [
        { in: 'renderer/skin/script/skin.worker.ts', out: 'renderer/skin.worker' },
        { in: 'wasmoon/dist/glue.wasm', out: 'renderer/lua' },
      ],
    },
    {
      ...FOR_BROWSERS,
      // Players bring their own phones.
      target: ['chrome100', 'firefox100', 'safari15'],
      assetNames: 'score-page/[name]-[hash]',
      entryPoints: [
        { in: 'renderer/score-page/main.tsx', out: 'score-page/main' },
        { in: 'renderer/score-page/index.html', out: 'score-page/index' },
        { in: 'renderer/phone-page/main.tsx', out: 'phone-page/main' },
        { in: 'renderer/phone-page/index.html', out: 'phone-page/index' },
        { in: 'assets/packaging/icon.svg', out: 'score-page/icon' },
        ...['score-page', 'phone-page'].flatMap(catalogueEntries),
      ],
    },
  ];
}
