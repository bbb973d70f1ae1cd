// What a scan hands to the index.
import type { UiText } from '../../../app/ui-text.ts';
import type { ChartRow } from './chart-row.ts';

/** A chart file or, with an error, anything that the walk could not get at. */
export interface FoundFile {
  /** A key. */
  readonly folder: string;
  readonly folderSoundCount: number;
  /** Empty for the folder itself. */
  readonly name: string;
  /** Changes when the file does. */
  readonly stamp: string;
  readonly error: UiText | null;
}

export interface FoundFolder {
  readonly key: string;
  readonly soundCount: number;
  readonly files: readonly FoundFile[];
}

export interface ReadFile extends Omit<FoundFile, 'stamp'> {
  /** Null if the fault was the system's, which may pass while the file stays as it is. */
  readonly stamp: string | null;
  readonly chart: ChartRow | null;
}
