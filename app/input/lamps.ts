import type { CabinetInput } from './cabinet-input.ts';

/** The buttons that are lit. */
export type Lamps = ReadonlySet<CabinetInput>;
