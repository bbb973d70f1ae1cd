// The Distributed Display Protocol, as WLED takes it.

export const DDP_PORT = 4048;

const HEAD_BYTES = 10;
const MOST_PIXEL_BYTES = 1440;
const [VERSION_1, PUSH, RGB, FIRST_DISPLAY] = [0x40, 0x01, 0x0b, 1];

/** The last packet has the frame shown. */
export function ddpPackets(pixels: Uint8Array, frameNumber: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(pixels.length / MOST_PIXEL_BYTES) }, (_, index) => {
    const offset = index * MOST_PIXEL_BYTES;
    const part = pixels.subarray(offset, offset + MOST_PIXEL_BYTES);
    const packet = new Uint8Array(HEAD_BYTES + part.length);
    const isLast = offset + part.length === pixels.length;

    packet.set([VERSION_1 | (isLast ? PUSH : 0), 1 + (frameNumber % 15), RGB, FIRST_DISPLAY]);
    const head = new DataView(packet.buffer);
    head.setUint32(4, offset);
    head.setUint16(8, part.length);
    packet.set(part, HEAD_BYTES);
    return packet;
  });
}
