import { randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { Channel, greetingOf, KEY_BYTES } from '../../app/net/phone/channel.ts';

/** A phone with no browser. `frames` is all that someone on its network would record. */
export async function connectPhone(
  port: number,
  { id, key }: { id: string; key: string },
  headers = {},
) {
  const host = `127.0.0.1:${port}`;
  const socket = new WebSocket(`ws://${host}/${id}/socket`, {
    headers: { origin: `http://${host}`, ...headers },
  });
  const incoming = on(socket, 'message', { close: ['close'] });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const frames = { sent: [] as Uint8Array[], received: [] as Uint8Array[] };
  const sendFrame = (frame: Uint8Array) => (frames.sent.push(frame), socket.send(frame));
  async function nextFrame() {
    const { value } = await incoming.next();
    frames.received.push(value[0]);
    return value[0];
  }

  await once(socket, 'open');
  const secret = randomBytes(KEY_BYTES);
  sendFrame(greetingOf(secret));
  const channel = new Channel('phone', key, secret, await nextFrame());
  const send = (content: object) => sendFrame(channel.seal(content));
  send({ kind: 'open', name: 'Test <b>phone' });
  return { socket, frames, closed, send, next: async () => channel.open(await nextFrame()) };
}
