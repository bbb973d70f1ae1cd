import { createRequire } from 'node:module';
import type { DeviceSurvey } from '../choose-device.ts';
import { CHANNELS } from '../frames.ts';

interface DeviceInfo {
  readonly id: number;
  readonly name: string;
  readonly hostAPIName: string;
  readonly maxOutputChannels: number;
}

interface HostApis {
  readonly defaultHostAPI: number;
  readonly HostAPIs: readonly { readonly name: string; readonly defaultOutput: number }[];
}

export interface NaudiodonStream {
  start(): void;
  /** Resolves once the block is queued, with PortAudio's complaint if it has had one. */
  write(block: Buffer): Promise<string | undefined>;
}

interface StreamOptions {
  readonly deviceId: number;
  readonly sampleRate: number;
  readonly channelCount: number;
  readonly sampleFormat: number;
  readonly framesPerBuffer: number;
  readonly maxQueue: number;
  /** The addon itself closes nothing: this makes it return complaints instead of printing them. */
  readonly closeOnError: true;
}

export interface Naudiodon {
  getDevices(): DeviceInfo[];
  getHostAPIs(): HostApis;
  create(options: { outOptions: StreamOptions }): NaudiodonStream;
}

export const FLOAT_32 = 1;

/** The package's own entry point also loads a crash handler that Electron cannot. */
export function loadNaudiodon(): Naudiodon {
  return createRequire(import.meta.url)('naudiodon/build/Release/naudiodon.node') as Naudiodon;
}

export function surveyNaudiodon(): DeviceSurvey {
  const naudiodon = loadNaudiodon();
  const devices = naudiodon.getDevices();
  const { HostAPIs, defaultHostAPI } = naudiodon.getHostAPIs();

  const outputs = devices
    .filter(({ maxOutputChannels }) => maxOutputChannels >= CHANNELS)
    .map(({ id, hostAPIName, name }) => ({
      id,
      hostApi: hostAPIName,
      name,
      isDefault: HostAPIs.some(({ defaultOutput }) => defaultOutput === id),
    }));
  return { outputs, defaultHostApi: HostAPIs[defaultHostAPI]?.name };
}
