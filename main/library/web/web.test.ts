import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { folderOf } from '../../charts/folder.fixture.ts';
import { loadTable } from '../tables/load-table.ts';
import { downloadFile } from './download-file.ts';
import { isLocalAddress } from './local-addresses.ts';
import { WebClient } from './web-client.ts';
import { quickDownloading, serveRoutes } from './web.fixture.ts';

const FILE = randomBytes(300_000);
const NEVER = new AbortController().signal;
const own = (url: string) => ({ url: new URL(url), mayBeLocal: true });

describe('addresses', () => {
  const LAN = { eth0: [{ address: '2a00:1:2:3::5', cidr: '2a00:1:2:3::5/64' }] };

  it.each([
    '127.0.0.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '::1',
    '::',
    'fe80::1',
    'fd00::1',
    '::ffff:7f00:1',
    '64:ff9b::a00:1',
    '2a00:1:2:3::99',
  ])('counts %s as local', (ip) => expect(isLocalAddress(ip, LAN)).toBe(true));

  it.each(['93.184.216.34', '2a00:1:2:4::99', '64:ff9b::808:808', '2002:808:808::1', '198.18.0.5'])(
    'counts %s as the internet',
    (ip) => expect(isLocalAddress(ip, LAN)).toBe(false),
  );

  it('lets nothing from the internet reach a local server, however that is spelt', async () => {
    const { port, requests } = await serveRoutes({ '/': 'secret' });
    for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
      const address = { url: new URL(`http://${host}:${port}/`), mayBeLocal: false };
      await expect(new WebClient().get(address, NEVER), host).rejects.toThrow('its network');
    }
    expect(requests).toEqual([]);
  });

  it.each(['/redirect', '/header.json'])(
    'stops trusting once the internet has answered %s',
    async (path) => {
      const inside = await serveRoutes({});
      const outside = await serveRoutes({
        '/redirect': (_, response) =>
          response.writeHead(302, { location: inside.urlOf('/') }).end(),
        '/header.json': JSON.stringify({ name: 'T', data_url: inside.urlOf('/') }),
      });
      // Both are on loopback, so the first to be asked about stands for the internet.
      const web = new WebClient(vi.fn(() => true).mockReturnValueOnce(false));
      await expect(loadTable(outside.urlOf(path), NEVER, web)).rejects.toThrow('its network');
      expect(inside.requests).toEqual([]);
    },
  );
});

describe('a download', () => {
  /** Sends 100,000 bytes at most, and then breaks the connection. */
  function breaking(request, response) {
    const start = Number(/\d+/.exec(request.headers.range ?? '0')[0]);
    const range = start > 0 && {
      'content-range': `bytes ${start}-${FILE.length - 1}/${FILE.length}`,
    };
    response.writeHead(range ? 206 : 200, {
      'content-length': FILE.length - start,
      etag: '"1"',
      ...range,
    });
    response.write(FILE.subarray(start, start + 100_000), () => response.socket.end());
  }

  async function download(route, changes = {}, limits = {}) {
    const { urlOf, requests } = await serveRoutes({ '/a': route });
    const path = folderOf({})('a');
    const again = () => downloadFile(own(urlOf('/a')), path, quickDownloading(changes, limits));
    return { again, requests, path };
  }

  it('goes on after each break', async () => {
    const { again, requests, path } = await download(breaking);
    await again();
    expect(readFileSync(path).equals(FILE)).toBe(true);
    expect(requests.slice(1).map(({ range }) => range)).not.toContain(undefined);
  });

  it('starts afresh where the server sends all of it again', async () => {
    const route = vi.fn((_, response) => response.end(FILE)).mockImplementationOnce(breaking);
    const { again, path } = await download(route);
    await again();
    expect(readFileSync(path).equals(FILE)).toBe(true);
  });

  it('keeps what it has when the server asks it to slow down', async () => {
    const route = vi.fn((_, response) => response.writeHead(429).end());
    const { again, path } = await download(route.mockImplementationOnce(breaking));
    await expect(again()).rejects.toThrow('answered 429');
    expect(existsSync(path)).toBe(true);
  });

  it('asks for nothing while it is paused', async () => {
    const [asked, resumed] = [Promise.withResolvers(), Promise.withResolvers()];
    const unpaused = () => (asked.resolve(), resumed.promise);
    const { again, requests } = await download(FILE, { unpaused });
    const done = again();
    await asked.promise;
    expect(requests).toEqual([]);
    resumed.resolve();
    await done;
  });

  it.each([
    ['too large', FILE, { bytes: 1000 }],
    ['too large', (_, response) => response.write(FILE), { bytes: 1000 }],
    ['more than 10 times', (_, response) => response.writeHead(302, { location: '/a' }).end(), {}],
    [
      'not a web address',
      (_, response) => response.writeHead(302, { location: 'file:///a' }).end(),
      {},
    ],
    ['stopped sending', () => {}, { silenceMs: 1 }],
    ['takes too long', () => {}, { totalMs: 1 }],
    ['answered 404', undefined, {}],
  ])('fails as "%s"', async (cause, route, limits) => {
    const { again, path } = await download(route, {}, limits);
    await expect(again()).rejects.toThrow(cause);
    expect(existsSync(path)).toBe(false);
  });
});
