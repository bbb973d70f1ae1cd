import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders';

export function chunk(id: string, body: Uint8Array, padded = true) {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(id), size, body, Buffer.alloc(padded ? body.length % 2 : 0)]);
}

export function words(...values: number[]) {
  return Buffer.from(Int16Array.from(values).buffer);
}

export function formatChunk({
  tag = 1,
  channels = 1,
  rate = 48_000,
  bits = 16,
  blockBytes = (channels * bits) / 8,
  extension = Buffer.alloc(0),
}) {
  const fields = words(tag, channels, rate, rate >> 16, 0, 0, blockBytes, bits);
  return chunk('fmt ', Buffer.concat([fields, extension]));
}

export function riff(...chunks: Buffer[]) {
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]), false);
}

/** Interleaved integer samples. */
export function pcm(channels: Float32Array[], bits = 16) {
  const width = bits / 8;
  const bytes = Buffer.alloc(channels.length * channels[0].length * width);
  channels.forEach((channel, index) =>
    channel.forEach((sample, frame) => {
      const value = Math.round(sample * 2 ** (bits - 1));
      const at = (frame * channels.length + index) * width;
      if (bits === 8) bytes[at] = value + 128;
      else bytes.writeIntLE(value, at, width);
    }),
  );
  return bytes;
}

export function wav(channels: Float32Array[], { rate = 48_000, bits = 16 } = {}) {
  return riff(
    formatChunk({ channels: channels.length, rate, bits }),
    chunk('data', pcm(channels, bits)),
  );
}

export async function encode(format: 'ogg' | 'mp3', channels: Float32Array[], sampleRate = 48_000) {
  const encoder = await (format === 'ogg' ? createOggEncoder() : createMp3Encoder());
  encoder.configure({ channels: channels.length, sampleRate });
  return Buffer.concat([Buffer.from(encoder.encode(channels)), encoder.finalize()]);
}

function crc(bytes: Uint8Array, bits: number, polynomial: number) {
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte << (bits - 8);
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum >> (bits - 1) ? polynomial : 0);
  }
  return sum;
}

export const FLAC_FRAME_SAMPLES = 256;

/** Mono, 16 bits at 48 kHz, stored verbatim in fewer than 128 frames. */
export function flac(sound: Float32Array) {
  const streamInfo = Buffer.alloc(34);
  streamInfo.write('010001000000000000000bb800f0', 'hex');
  streamInfo.writeUInt32BE(sound.length, 14);
  const parts = [Buffer.from('fLaC\x80\0\0\x22', 'latin1'), streamInfo];

  for (let at = 0; at < sound.length; at += FLAC_FRAME_SAMPLES) {
    const header = Buffer.of(0xff, 0xf8, 0x8a, 0x08, at / FLAC_FRAME_SAMPLES);
    const samples = pcm([sound.subarray(at, at + FLAC_FRAME_SAMPLES)]).swap16();
    const frame = Buffer.concat([header, Buffer.of(crc(header, 8, 0x107), 0x02), samples]);
    parts.push(frame, words(crc(frame, 16, 0x18005)).swap16());
  }
  return Buffer.concat(parts);
}
