import { createRequire } from 'node:module';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';

export interface NaudiodonStream {
  start(): void;
  /** Resolves once the block is queued, with PortAudio's complaint if it has had one. */
  write(block: Buffer): Promise<string | undefined>;
}

interface StreamOptions {
  readonly deviceId: number;
  readonly sampleRate: number;
  readonly channelCount: number;
  readonly sampleFormat: number;
  readonly framesPerBuffer: number;
  readonly maxQueue: number;
  /** The addon itself closes nothing: this makes it return complaints instead of printing them. */
  readonly closeOnError: true;
}

export interface Naudiodon {
  create(options: { outOptions: StreamOptions }): NaudiodonStream;
}

export const FLOAT_32 = 1;

/** The package's own entry point also loads a crash handler that Electron cannot. */
export function loadNaudiodon(): Naudiodon {
  try {
    return createRequire(import.meta.url)('naudiodon/build/Release/naudiodon.node') as Naudiodon;
  } catch (cause) {
    throw new UiError(t`naudiodon has not been compiled for this machine`, { cause });
  }
}
