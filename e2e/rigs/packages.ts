import { RUNTIME_LIBRARIES } from '../../main/launcher/electron-runtime.ts';
import { ensureSystemPackages } from '../../main/launcher/system-packages.ts';

const RIG_PACKAGES = [
  ...['xvfb', 'openbox', 'xdotool', 'x11-xserver-utils'],
  ...['pulseaudio', 'pulseaudio-utils', 'libasound2-plugins'],
  ...['pipewire', 'pipewire-pulse', 'wireplumber'],
  'umockdev',
  'postgresql',
];

/** The virtual display, sound card and USB, a database, and what Electron needs to run on them. */
export function ensureRigPackages() {
  ensureSystemPackages([...RIG_PACKAGES, ...RUNTIME_LIBRARIES], { trySudo: true });
}
