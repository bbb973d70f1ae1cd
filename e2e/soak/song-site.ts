import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipOf } from '../../main/library/archives/zip.fixture.ts';
import { writeSong } from '../rigs/test-song.ts';

export const TABLE_NAME = 'Tides';

/** So slow that the crowd begins a song in the middle of a download. */
const PIECES = 10;
const PIECE_MS = 400;

export function zipOfFolder(folder: string) {
  return zipOf(
    readdirSync(folder).map((name) => [
      `${basename(folder)}/${name}`,
      readFileSync(`${folder}/${name}`),
    ]),
  );
}

/** A difficulty table on loopback, which gains a song at each `publish`. The first is there at once. */
export async function openSongSite(folder: string) {
  const charts: object[] = [];
  const files: Record<string, Buffer> = {
    '/header.json': Buffer.from(
      JSON.stringify({ name: TABLE_NAME, symbol: 'T', data_url: 'data.json' }),
    ),
  };

  const server = createServer(async ({ url = '' }, response) => {
    const bytes = files[url];
    if (!url.endsWith('.zip')) return response.end(bytes);

    response.setHeader('content-length', bytes.length);
    const pieceBytes = Math.ceil(bytes.length / PIECES);
    for (let at = 0; at < bytes.length; at += pieceBytes) {
      response.write(bytes.subarray(at, at + pieceBytes));
      await sleep(PIECE_MS);
    }
    response.end();
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');

  /** Gives how many there are now. */
  async function publish() {
    const title = `Tide ${charts.length + 1}`;
    const chart = writeSong(folder, title, ['key1', 'key3', 'key5', 'key7']);
    const url = `/${charts.length}.zip`;
    files[url] = await zipOfFolder(dirname(chart));
    charts.push({ level: 1, title, md5: hash('md5', readFileSync(chart)), url });
    files['/data.json'] = Buffer.from(JSON.stringify(charts));
    return charts.length;
  }

  await publish();
  const { port } = server.address() as AddressInfo;
  return { tableUrl: `http://127.0.0.1:${port}/header.json`, publish };
}
