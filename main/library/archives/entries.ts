import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';

const MOST_ENTRIES = 500_000;

export const NOT_AN_ARCHIVE = t`this is not a zip, 7z or RAR archive, or it is cut short`;
export const NEEDS_PASSWORD = t`the archive needs a password: unpack it yourself`;

/** In the archive's own order, in which their bytes come too. */
export interface ArchiveEntry {
  /** Bytes, where the archive does not say what they mean. */
  readonly name: string | Buffer;
  readonly bytes: number;
  readonly crc: number | null;
  /** False for a link or a folder. */
  readonly isFile: boolean;
  readonly isEncrypted: boolean;
}

export function checkEntryCount(count: number): void {
  if (count > MOST_ENTRIES) throw new UiError(t`the archive has more than ${MOST_ENTRIES} entries`);
}
