import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { SKINS_PATH } from '../../app/skin/look-order.ts';
import { english } from '../../app/ui-text.ts';
import { isVideoName } from '../charts/video-names.ts';
import { BUILD_FOLDER } from '../paths.ts';
import type { SkinShelf } from '../skins/skin-shelf.ts';
import { causeOfReading } from '../storage/text-file.ts';
import { streamFile } from './stream-file.ts';

const SCHEME = 'vblank';
const ORIGIN = `${SCHEME}://cabinet`;
export const PAGE_URL = `${ORIGIN}/index.html`;
const VIDEOS_URL = `${ORIGIN}/videos/`;
const PICTURES_URL = `${ORIGIN}/pictures/`;

/** Pictures, videos and fonts are told by their content. */
const CONTENT_TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.wasm', 'application/wasm'],
]);

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'",
  // An isolated page gets a clock that ticks every 5 µs rather than every 100.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Only the thread that runs a skin may compile WebAssembly, which Lua is. */
const SKIN_WORKER_URL = `${ORIGIN}/skin.worker.js`;
const SKIN_WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

/** Has to come before the app is ready. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

interface ServedFile {
  readonly path: string;
  readonly read: (path: string) => Promise<Uint8Array>;
}

/** The only files that the renderer can read: its own, those of skins, and the pictures and videos that were shared with it. */
export class AppFiles {
  skins: Pick<SkinShelf, 'list' | 'read' | 'pathOf'> | null = null;

  readonly #fileByUrl = new Map<string, ServedFile>();
  readonly #urlByPath = new Map<string, string>();

  constructor() {
    const folder = join(BUILD_FOLDER, 'renderer');
    for (const name of readdirSync(folder))
      this.#fileByUrl.set(`${ORIGIN}/${name}`, { path: join(folder, name), read: readFile });
    protocol.handle(SCHEME, (request) =>
      this.#respond(request).catch(() => new Response(null, { status: 404 })),
    );
  }

  sharePicture(path: string, read: ServedFile['read']): string {
    const folderUrl = isVideoName(path) ? VIDEOS_URL : PICTURES_URL;
    const url = this.#urlByPath.get(path) ?? `${folderUrl}${this.#urlByPath.size}`;
    this.#urlByPath.set(path, url);
    this.#fileByUrl.set(url, { path, read });
    return url;
  }

  async #respond(request: Request): Promise<Response> {
    const { url, headers: asked } = request;
    if (url.startsWith(ORIGIN + SKINS_PATH)) {
      // A skin's author is told why.
      return this.#respondOfSkin(request).catch(
        (error: unknown) =>
          new Response(english(causeOfReading(error)), { status: 404, headers: HEADERS }),
      );
    }
    const file = this.#fileByUrl.get(url);
    if (!file) throw new Error(`${url} was not shared`);

    const headers = headersFor(url);
    if (url.startsWith(VIDEOS_URL)) return streamFile(file.path, asked.get('Range'), headers);
    return new Response((await file.read(file.path)) as Uint8Array<ArrayBuffer>, {
      headers,
    });
  }

  async #respondOfSkin({ url, headers: asked }: Request): Promise<Response> {
    if (!this.skins) throw new Error('there are no skins yet');
    const [packageName = '', file = ''] = url
      .slice((ORIGIN + SKINS_PATH).length)
      .split('/')
      .map(decodeURIComponent);
    if (file === '') return Response.json(await this.skins.list(packageName), { headers: HEADERS });

    // Whatever a skin's files are called, none of them is a script or a page.
    const type = /\.svg$/i.test(file) ? 'image/svg+xml' : 'application/octet-stream';
    const headers = { ...HEADERS, 'Content-Type': type, 'X-Content-Type-Options': 'nosniff' };
    if (isVideoName(file))
      return streamFile(this.skins.pathOf(packageName, file), asked.get('Range'), headers);
    return new Response((await this.skins.read(packageName, file)) as Uint8Array<ArrayBuffer>, {
      headers,
    });
  }
}

function headersFor(url: string): Record<string, string> {
  return {
    ...HEADERS,
    ...(url === SKIN_WORKER_URL && { 'Content-Security-Policy': SKIN_WORKER_POLICY }),
    'Content-Type': CONTENT_TYPES.get(extname(url)) ?? 'application/octet-stream',
  };
}
