import type { Figures } from '../../../app/skin/facts/facts.ts';
import type { SkinHeader } from '../../../app/skin/format/header.ts';
import type { SkinPackage } from '../../../app/skin/format/package-paths.ts';
import type { SkinSettings } from '../../../app/skin/format/skin-settings.ts';
import type { Skin } from '../../../app/skin/format/skin.ts';
import type { LiveResults } from './script-runner.ts';

export interface WorkerSource {
  readonly package: SkinPackage;
  /** As the page asks for it, which need not be the name that its skin sees. */
  readonly packageName: string;
  readonly entryFile: string;
}

export type WorkerOrder =
  | { readonly kind: 'header'; readonly source: WorkerSource }
  | {
      readonly kind: 'load';
      readonly source: WorkerSource;
      readonly settings: SkinSettings;
      readonly facts: Figures;
      /** Its one number is 1 from when the page sends a frame until its results are there. */
      readonly isBusy: Int32Array;
    }
  | { readonly kind: 'frame'; readonly facts: Figures };

export type WorkerNews =
  | { readonly kind: 'header'; readonly header: SkinHeader }
  | { readonly kind: 'load'; readonly skin: Skin; readonly results: LiveResults | null }
  | { readonly kind: 'texts'; readonly texts: LiveResults['texts'] }
  | { readonly kind: 'failure'; readonly cause: string };
