export interface Pcm {
  readonly channelData: readonly Float32Array[];
  readonly sampleRate: number;
}
