/** An open serial port. Every call rejects once the port has gone. */
export interface SerialLine {
  /** Waits for the next bytes. */
  read(): Promise<Uint8Array>;
  write(bytes: Uint8Array): Promise<void>;
  setBreak(isHeld: boolean): Promise<void>;
}
