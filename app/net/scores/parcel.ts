/** Something that waits on the disk until the score server has it. */
export interface Parcel {
  /** Under /v1. A parcel takes the place of one that waits for the same path. */
  readonly path: string;
  readonly json: string;
  /** The chart that the server may ask for first, and where it was. */
  readonly chart: { readonly sha256: string; readonly path: string } | null;
}

/** Numbers only rise. */
export type WaitingParcel = Parcel & { readonly number: number };
