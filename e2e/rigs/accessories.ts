// Stand-ins on loopback for a SpiceAPI program and a WLED controller.
import { createSocket } from 'node:dgram';
import { on, once } from 'node:events';
import { connect } from 'node:net';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';
import { rc4 } from '../../native-io/accessories/rc4.ts';

export const SPICE_PASSWORD = 'open sesame';

export async function connectSpice(port: number, transport: 'tcp' | 'websocket' = 'tcp') {
  const open = async () => {
    const socket =
      transport === 'tcp'
        ? connect({ host: '127.0.0.1', port, noDelay: true })
        : new WebSocket(`ws://127.0.0.1:${port + 1}`);
    await once(socket, transport === 'tcp' ? 'connect' : 'open');
    return socket.on('error', () => undefined);
  };
  let socket!: Awaited<ReturnType<typeof open>>;
  await expect(async () => (socket = await open())).toPass({ timeout: 15_000 });

  const incoming = on(socket, transport === 'tcp' ? 'data' : 'message');
  const keystream = rc4(SPICE_PASSWORD);
  const crypt = (bytes: Buffer) => Buffer.from(bytes.map((byte) => byte ^ keystream.next().value));

  return async (name: string, ...params: unknown[]) => {
    const [module, each] = name.split('.');
    const request = crypt(
      Buffer.from(`${JSON.stringify({ id: 1, module, function: each, params })}\0`),
    );
    if (socket instanceof WebSocket) socket.send(request);
    else socket.write(request);

    let reply = '';
    while (!reply.endsWith('\0')) reply += crypt((await incoming.next()).value[0]);
    const { errors, data } = JSON.parse(reply.slice(0, -1));
    if (errors.length > 0) throw new Error(errors[0]);
    return data;
  };
}

/** Each frame is its LEDs, as `rrggbb`. */
export async function listenAsWled() {
  const socket = createSocket('udp4').bind(0, '127.0.0.1').unref();
  await once(socket, 'listening');
  const frames: string[][] = [];
  socket.on('message', (packet) => frames.push(packet.toString('hex', 10).match(/.{6}/g)!));
  return { address: `127.0.0.1:${socket.address().port}`, frames };
}
