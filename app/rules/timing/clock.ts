/** Reads the monotonic clock that the whole cabinet shares, in whole microseconds. */
export type Clock = () => number;
