// esbuild plugins that leave out data which we never use, and which every thread would hold.
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import type { Plugin } from 'esbuild';

/** zod's `z` holds its messages in every language. */
export const englishZod: Plugin = {
  name: 'english-zod',
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: `export { default as en } from './en.js';`,
    }));
  },
};

/** Of the encodings that `decodeText` allows, only these are told apart by statistics. */
const WANTED_MODEL = /\/(cp932|cp949)$/;

interface ModelsFile {
  readBytes(): Uint8Array;
}

interface ModelsFormat {
  readonly MODELS_MAGIC: Uint8Array;
  parseModelsBin(bytes: Uint8Array): {
    models: Map<string, Uint8Array>;
    norms: Map<string, number>;
  };
}

/** At its first use jschardet unpacks a table of 64 KiB for each language in each encoding. */
export const chartEncodingsOnly: Plugin = {
  name: 'chart-encodings-only',
  setup(build) {
    build.onLoad({ filter: /jschardet[\\/].*[\\/]models\.bin\.js$/ }, async ({ path }) => {
      const packed = deflateSync(await wantedModels(pathToFileURL(path))).toString('base64');
      return {
        contents: `
          import { inflateSync } from 'node:zlib';
          export const readBytes = () => inflateSync(Buffer.from('${packed}', 'base64'));`,
      };
    });
  },
};

/** The file is a magic number, a count, each model's name and norm, and then the tables. */
async function wantedModels(fileUrl: URL): Promise<Buffer> {
  const file = (await import(fileUrl.href)) as ModelsFile;
  const format = (await import(new URL('_format.js', fileUrl).href)) as ModelsFormat;
  const { models, norms } = format.parseModelsBin(file.readBytes());
  const wanted = [...models].filter(([name]) => WANTED_MODEL.test(name));

  return Buffer.concat([
    format.MODELS_MAGIC,
    uint32(wanted.length),
    ...wanted.flatMap(([name]) => [
      uint32(Buffer.byteLength(name)),
      Buffer.from(name),
      float64(norms.get(name) ?? NaN),
    ]),
    ...wanted.map(([, table]) => table),
  ]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function float64(value: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(value);
  return bytes;
}
