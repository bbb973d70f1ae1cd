import { createOggEncoder } from 'wasm-media-encoders';
import { SAMPLE_RATE, type Sound } from '../synth/sound.ts';

const VORBIS_QUALITY = 2;

const encoder = await createOggEncoder();

export function encodeOgg(sound: Sound): Uint8Array {
  // Left out, the serial number would be random and the file would differ on every run.
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    channels: 2,
    vbrQuality: VORBIS_QUALITY,
    oggSerialNo: 1,
  });

  // The encoder reuses the memory that it returns.
  const body = encoder.encode(sound).slice();
  return Buffer.concat([body, encoder.finalize()]);
}
