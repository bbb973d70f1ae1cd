// What an address turns out to hold: an archive, a bare chart, or a page for a person to read.
import { hash } from 'node:crypto';
import { copyFile, mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { basename, join, parse, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { messageOf, textOf, UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { isChartFile } from '../charts/load-chart.ts';
import { freePath, unpackArchive } from '../library/archives/unpack-archive.ts';
import { discardDownload, downloadFile, type Downloading } from '../library/web/download-file.ts';
import type { WebAddress } from '../library/web/web-client.ts';
import { rename } from '../storage/rename.ts';
import { decodeText, readHeadSync } from '../storage/text-file.ts';
import { isWithinFolder } from '../storage/within-folder.ts';

/** What a break has left is kept this long, to be resumed. */
const PART_KEPT_MS = 7 * 24 * 3_600_000;
const START_BYTES = 4096;
const ARCHIVE_START = /^(PK\p{Cc}{2}|7z\xbc\xaf|Rar!)/u;
const PAGE_START = /^\s*</;
/** Some mirrors answer with JSON that names the archive. */
const LINK_IN_JSON = /"(?:downloadURL|song_url)"\s*:\s*("https?:[^"]+")/;

export class IsWebPage extends UiError {
  readonly url: string;

  constructor(url: URL) {
    super(t`it is a web page, so get the song from there yourself`);
    this.url = url.href;
  }
}

/** Downloads each address once, and unpacks it in a scratch folder. */
export class Packages {
  readonly #partsFolder: string;
  readonly #scratch: string;
  readonly #downloading: Downloading;
  readonly #folders = new Map<string, Promise<string>>();

  constructor(partsFolder: string, scratch: string, downloading: Downloading) {
    this.#partsFolder = partsFolder;
    this.#scratch = scratch;
    this.#downloading = downloading;
  }

  /** The folder with its files. An error's message is `URL: cause`. */
  folderOf(address: WebAddress): Promise<string> {
    const { href } = address.url;
    const folder =
      this.#folders.get(href) ??
      this.#fetch(address, true).catch((error: unknown) => {
        throw error instanceof IsWebPage
          ? error
          : new UiError(t`${href}: ${textOf(error)}`, { cause: error });
      });
    this.#folders.set(href, folder);
    return folder;
  }

  /** Moves a package among the songs, where it is found from then on. */
  async keep(folder: string, songsFolder: string): Promise<string> {
    if (!isWithinFolder(this.#scratch, folder)) return folder;
    const kept = await freePath(songsFolder, basename(folder));
    await rename(folder, kept);
    for (const [href, each] of this.#folders) {
      if ((await each.catch(() => null)) === folder) this.#folders.set(href, Promise.resolve(kept));
    }
    return kept;
  }

  async #fetch(address: WebAddress, mayBeLink: boolean): Promise<string> {
    await mkdir(this.#partsFolder, { recursive: true });
    await this.#dropOldParts();
    const part = join(this.#partsFolder, hash('sha256', address.url.href).slice(0, 32));
    const from = await downloadFile(address, part, this.#downloading);

    try {
      const head = readHeadSync(part, START_BYTES);
      const isArchive = ARCHIVE_START.test(head.toString('latin1'));
      const start = decodeText(head);
      const link = !isArchive && mayBeLink && linkIn(head);
      if (link) return await this.#fetch({ ...from, url: link }, false);
      if (!isArchive && PAGE_START.test(start)) throw new IsWebPage(address.url);

      await this.#downloading.unpaused();
      const room = await mkdtemp(join(this.#scratch, 'package-'));
      const name = fileNameOf(from.url);
      if (isArchive) return await unpackArchive(part, room, room, 'charts', parse(name).name);

      const folder = join(room, parse(name).name);
      await mkdir(folder);
      const ending = start.trimStart().startsWith('{') ? '.bmson' : '.bms';
      await copyFile(part, join(folder, isChartFile(name) ? name : name + ending));
      return folder;
    } catch (error) {
      // The name of our own temporary file would tell nobody anything.
      throw messageOf(error).startsWith(`${part}: `) ? (error as Error).cause : error;
    } finally {
      await discardDownload(part);
    }
  }

  async #dropOldParts(): Promise<void> {
    for (const name of await readdir(this.#partsFolder)) {
      const path = join(this.#partsFolder, name);
      if (Date.now() - (await stat(path)).mtimeMs > PART_KEPT_MS) await rm(path, { force: true });
    }
  }
}

/** A mirror may put a song's name into the address as it is: in UTF-8, and with any `#`. */
function linkIn(head: Buffer): URL | null {
  const quoted = LINK_IN_JSON.exec(head.toString())?.[1];
  return quoted ? new URL((JSON.parse(quoted) as string).replaceAll('#', '%23')) : null;
}

/** Safe on any system, and never hidden. */
function fileNameOf({ pathname }: URL): string {
  const name = unescape(posix.basename(pathname)).replaceAll(/[^\p{L}\p{N} ._()[\]-]/gu, '_');
  return name.slice(-60).replace(/^\.+/, '') || 'download';
}
