import { createRequire } from 'node:module';
import { outsideArchive } from '../../outside-archive.ts';

const FILES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'portaudio_x64.dll',
  darwin: 'libportaudio.dylib',
};

/** The PortAudio that naudiodon brings along. */
export function bundledLibrary(): string {
  const file = FILES[process.platform] ?? 'libportaudio.so.2';
  return outsideArchive(createRequire(import.meta.url).resolve(`naudiodon/build/Release/${file}`));
}
