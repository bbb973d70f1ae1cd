import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { BUILD_FOLDER } from '../paths.ts';
import { readBytes } from '../storage/text-file.ts';

const SCHEME = 'vblank';
const ORIGIN = `${SCHEME}://cabinet`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const LIMIT_BYTES = 64 * 2 ** 20;

/** Pictures and fonts are told by their content. */
const CONTENT_TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
]);

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'",
  // An isolated page gets a clock that ticks every 5 µs rather than every 100.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Has to come before the app is ready. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** The only files that the renderer can read: its own, and pictures that were shared with it. */
export class AppFiles {
  readonly #pathByUrl = new Map<string, string>();
  readonly #urlByPath = new Map<string, string>();

  constructor() {
    const folder = join(BUILD_FOLDER, 'renderer');
    for (const name of readdirSync(folder))
      this.#pathByUrl.set(`${ORIGIN}/${name}`, join(folder, name));
    protocol.handle(SCHEME, ({ url }) => this.#respond(url));
  }

  sharePicture(path: string): string {
    const url = this.#urlByPath.get(path) ?? `${ORIGIN}/pictures/${this.#urlByPath.size}`;
    this.#urlByPath.set(path, url);
    this.#pathByUrl.set(url, path);
    return url;
  }

  async #respond(url: string): Promise<Response> {
    const path = this.#pathByUrl.get(url);
    const bytes = path && (await readBytes(path, LIMIT_BYTES).catch(() => null));
    if (!bytes) return new Response(null, { status: 404 });

    const type = CONTENT_TYPES.get(extname(url)) ?? 'application/octet-stream';
    return new Response(bytes as Uint8Array<ArrayBuffer>, {
      headers: { ...HEADERS, 'Content-Type': type },
    });
  }
}
