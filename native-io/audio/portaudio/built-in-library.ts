import { createRequire } from 'node:module';
import { t, type UiText } from '../../../app/ui-text.ts';
import { outsideArchive } from '../../outside-archive.ts';

/** What naudiodon's package holds ready-made, all for x64. */
const BUNDLED_FILES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'portaudio_x64.dll',
  darwin: 'libportaudio.dylib',
  linux: 'libportaudio.so.2',
};

export interface Library {
  readonly path: string;
  /** What to do if it does not load. */
  readonly advice: UiText;
}

/** The PortAudio that comes with Vblank or, for a processor that it has none for, the system's. */
export function builtInLibrary({
  platform,
  arch,
}: Pick<NodeJS.Process, 'platform' | 'arch'> = process): Library {
  const file = BUNDLED_FILES[platform];
  if (arch === 'x64' && file) {
    const path = createRequire(import.meta.url).resolve(`naudiodon/portaudio/bin/${file}`);
    const advice = platform === 'win32' ? t`Install Microsoft's Visual C++ Redistributable.` : '';
    return { path: outsideArchive(path), advice };
  }

  return platform === 'darwin'
    ? { path: '/opt/homebrew/lib/libportaudio.dylib', advice: t`Run "brew install portaudio".` }
    : { path: 'libportaudio.so.2', advice: t`Install the package libportaudio2.` };
}
