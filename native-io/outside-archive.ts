/**
 * A package holds the app in an archive that only Electron can read. What the system has to open
 * too lies beside it: see `asarUnpack` in electron-builder.yml.
 */
export function outsideArchive(path: string): string {
  return path.replace(/app\.asar(?=[\\/])/, '$&.unpacked');
}
