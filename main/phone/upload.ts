import { mkdir, open, type FileHandle } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { UiError } from '../../app/errors.ts';
import { ARCHIVE_ENDINGS } from '../../app/model/library/status.ts';
import { LARGEST_UPLOAD_BYTES } from '../../app/net/phone/phone-messages.ts';
import { t } from '../../app/ui-text.ts';
import { checkRoom } from '../library/archives/unpack-archive.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';

export const TRANSFER_PREFIX = 'phone-';

/** An archive on its way from a phone, in a folder of its own. */
export class Upload {
  readonly path: string;
  readonly #file: FileHandle;
  readonly #discard: () => Promise<void>;
  #bytesLeft: number;

  static async begin(folder: string, name: string, bytes: number): Promise<Upload> {
    if (!ARCHIVE_ENDINGS.includes(extname(name).toLowerCase()))
      throw new UiError(t`${name}: songs and skins come as zip, 7z or RAR`);
    if (bytes > LARGEST_UPLOAD_BYTES)
      throw new UiError(t`${name}: it is over ${LARGEST_UPLOAD_BYTES / 2 ** 30} GiB`);
    await mkdir(folder, { recursive: true });
    await checkRoom(folder, bytes);

    const scratch = await scratchFolder(folder, TRANSFER_PREFIX);
    // The name becomes that of the songs' folder. It cannot lead anywhere, or be a device's on Windows.
    const path = join(
      scratch.path,
      name
        .replace(/[^\p{L}\p{N} ().[\]-]/gu, '_')
        .replace(/^(\.|(con|prn|aux|nul|com\d|lpt\d)\.)/i, '_$1'),
    );
    return new Upload(path, await open(path, 'wx'), bytes, () => scratch.remove());
  }

  private constructor(path: string, file: FileHandle, bytes: number, discard: () => Promise<void>) {
    this.path = path;
    this.#file = file;
    this.#bytesLeft = bytes;
    this.#discard = discard;
  }

  /** Gives whether it is whole. */
  async add(chunk: Uint8Array): Promise<boolean> {
    this.#bytesLeft -= chunk.length;
    if (this.#bytesLeft < 0)
      throw new UiError(t`${basename(this.path)}: it is longer than it said`);
    await this.#file.appendFile(chunk);
    if (this.#bytesLeft === 0) await this.#file.close();
    return this.#bytesLeft === 0;
  }

  async abandon(): Promise<void> {
    await this.#file.close();
    await this.#discard();
  }
}
