import type { ReportDescriptor } from '../../../app/devices/hid/report-descriptor.ts';
import type { Traits } from '../../../app/devices/mapping/profile.ts';
import type { UiText } from '../../../app/ui-text.ts';

export interface ConnectionListener {
  /** `timeUs` is when the report arrived, on the monotonic clock. The bytes are only lent. */
  onReport(report: Uint8Array, timeUs: number): void;
  /** Null once the board answers; until then, and after each fault, nothing is heard of it. */
  onProblem(problem: UiText | null): void;
  /** The board has gone, and this connection will not recover. */
  onLost(): void;
}

export interface Connection {
  listen(listener: ConnectionListener): void;
  /** The first byte is the report's id, even if that is 0. */
  write(report: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

/** Something that is plugged in and speaks in reports, over whatever link. */
export interface Board {
  /** Tells it from every other that is plugged in now. */
  readonly key: string;
  /** Lasts from one plug to the next, and is the same for twins. */
  readonly model: string;
  readonly port: string;
  readonly traits: Pick<Traits, 'link' | 'usbId' | 'product' | 'interface'>;
  /** A keyboard or mouse that declares a joystick on the side is for games only `'perhaps'`. */
  readonly isForGames: boolean | 'perhaps';
  readonly isCardReader?: boolean;
  readDescriptor(): Promise<ReportDescriptor>;
  /** Only after its descriptor has been read. */
  open(): Promise<Connection>;
}

export interface Bus {
  /** What is plugged in now. Nothing here blocks the calling thread. */
  list(): Promise<readonly Board[]>;
}
