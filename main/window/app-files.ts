import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { BUILD_FOLDER } from '../paths.ts';
import { readBytes } from '../storage/text-file.ts';
import { isVideoName } from '../video/video-names.ts';
import { streamFile } from './stream-file.ts';

const SCHEME = 'vblank';
const ORIGIN = `${SCHEME}://cabinet`;
export const PAGE_URL = `${ORIGIN}/index.html`;
const VIDEOS_URL = `${ORIGIN}/videos/`;
const PICTURES_URL = `${ORIGIN}/pictures/`;

const LIMIT_BYTES = 64 * 2 ** 20;

/** Pictures, videos and fonts are told by their content. */
const CONTENT_TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
]);

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'",
  // An isolated page gets a clock that ticks every 5 µs rather than every 100.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Has to come before the app is ready. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** The only files that the renderer can read: its own, and pictures and videos that were shared with it. */
export class AppFiles {
  readonly #pathByUrl = new Map<string, string>();
  readonly #urlByPath = new Map<string, string>();

  constructor() {
    const folder = join(BUILD_FOLDER, 'renderer');
    for (const name of readdirSync(folder))
      this.#pathByUrl.set(`${ORIGIN}/${name}`, join(folder, name));
    protocol.handle(SCHEME, (request) =>
      this.#respond(request).catch(() => new Response(null, { status: 404 })),
    );
  }

  sharePicture(path: string): string {
    const folderUrl = isVideoName(path) ? VIDEOS_URL : PICTURES_URL;
    const url = this.#urlByPath.get(path) ?? `${folderUrl}${this.#urlByPath.size}`;
    this.#urlByPath.set(path, url);
    this.#pathByUrl.set(url, path);
    return url;
  }

  async #respond({ url, headers: asked }: Request): Promise<Response> {
    const path = this.#pathByUrl.get(url);
    if (path === undefined) throw new Error(`${url} was not shared`);

    const type = CONTENT_TYPES.get(extname(url)) ?? 'application/octet-stream';
    const headers = { ...HEADERS, 'Content-Type': type };
    if (url.startsWith(VIDEOS_URL)) return streamFile(path, asked.get('Range'), headers);
    return new Response((await readBytes(path, LIMIT_BYTES)) as Uint8Array<ArrayBuffer>, {
      headers,
    });
  }
}
