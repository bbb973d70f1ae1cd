import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';

const MOST_EXPANSION = 100;
/** Silence and plain bitmaps pack well, so a small zip may expand as it likes. */
const FREE_BYTES = 256 * 2 ** 20;

/** Refuses a zip that would take far more time and disk than its size suggests. */
export function checkExpansion(unpackedBytes: number, zipBytes: number): void {
  if (unpackedBytes > Math.max(FREE_BYTES, zipBytes * MOST_EXPANSION)) {
    throw new UiError(t`the archive unpacks to more than ${MOST_EXPANSION} times its size`);
  }
}
