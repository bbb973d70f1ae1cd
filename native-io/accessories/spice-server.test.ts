import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { connectSpice, SPICE_PASSWORD } from '../../e2e/rigs/accessories.ts';
import { freePort } from '../../e2e/rigs/free-port.ts';
import { SpiceServer } from './spice-server.ts';

const KEEP_ALIVE_TIMER = '02';

/** Of each established connection to the port, as Linux lists them. */
function timersAt(port) {
  const rows = readFileSync('/proc/net/tcp', 'utf8').trim().split('\n');
  return rows
    .map((row) => row.trim().split(/[\s:]+/))
    .filter((fields) => parseInt(fields[2], 16) === port && fields[5] === '01')
    .map((fields) => fields[8]);
}

it.each([
  ['tcp', 0],
  ['websocket', 1],
])('has the system notice a %s client that has gone', async (transport, portOffset) => {
  const port = await freePort();
  const options = { port, password: SPICE_PASSWORD, isOnNetwork: false, version: '1' };
  const server = new SpiceServer(options, { act: () => {} }, () => {});
  onTestFinished(() => server.close());

  const call = await connectSpice(port, transport);
  await call('info.avs');
  await expect.poll(() => timersAt(port + portOffset)).toEqual([KEEP_ALIVE_TIMER]);
});
