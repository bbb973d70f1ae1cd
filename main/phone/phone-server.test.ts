import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { relative } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { CHUNK_BYTES, NOT_PAIRED } from '../../app/net/phone/phone-messages.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { freePort } from '../../e2e/rigs/free-port.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { connectPhone } from './phone-client.fixture.ts';
import { PHONE_LIMITS, PhoneServer } from './phone-server.ts';

const PHONE = { id: 'a'.repeat(32), key: 'b'.repeat(64), name: 'Ann' };
const OFFER = { id: 'c'.repeat(32), key: 'd'.repeat(64) };
const TAP = { kind: 'text', page: 1, text: 'our secret token' };

async function serve() {
  const at = folderOf({
    'page/index.html': 'the page',
    'secret.js': '',
    'books.csv': 'x'.repeat(200_000),
  });
  const access = { port: await freePort(), phones: [PHONE], offer: OFFER };
  const reports = [];
  const server = new PhoneServer(
    { pageFolder: at('page'), transferFolder: at('transfers') },
    access,
    '127.0.0.1',
    (each) => reports.push(each),
  );
  onTestFinished(() => server.close());

  const told = (kind) => reports.filter((each) => each.kind === kind);
  const until = async (kind) => await vi.waitUntil(() => told(kind).at(-1), { interval: 2 });
  await until('problem');
  const statusOf = (path, headers = {}) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port: access.port, path, headers }, (response) =>
        resolve(response.resume().statusCode),
      ).on('error', () => resolve('no answer')),
    );
  return { at, server, access, port: access.port, told, until, statusOf };
}

it('answers nothing without a pairing, or under a strange Host or Origin', async () => {
  const { statusOf, port } = await serve();
  expect(await statusOf(`/${PHONE.id}/`)).toBe(200);
  for (const path of ['/', '/index.html', `/${'0'.repeat(32)}/`, `/${PHONE.id}/../secret.js`])
    expect(await statusOf(path)).toBe('no answer');
  for (const headers of [{ host: `other.example:${port}` }, { origin: 'http://other.example' }]) {
    expect(await statusOf(`/${PHONE.id}/`, headers)).toBe('no answer');
    await expect(connectPhone(port, PHONE, headers)).rejects.toThrow();
  }
});

it('limits the rate of requests and of commands, and the size of a frame', async () => {
  const { statusOf, port, told } = await serve();
  const [eager, large] = [await connectPhone(port, PHONE), await connectPhone(port, PHONE)];
  for (let count = 0; count < 50; count++) eager.send(TAP);
  large.send(new Uint8Array(2 * CHUNK_BYTES));
  await Promise.all([eager.closed, large.closed]);
  expect(told('command').length).toBeLessThan(50);

  for (let count = 0; count < PHONE_LIMITS.requestsAMinute; count++) await statusOf('/');
  expect(await statusOf(`/${PHONE.id}/`)).toBe('no answer');
});

it('a QR code works once, and gives way to a key that never showed', async () => {
  const { port, until, told } = await serve();
  const first = await connectPhone(port, OFFER);
  const { key } = await first.next();
  expect((await until('paired')).phone).toEqual({ id: OFFER.id, key, name: 'Test bphone' });
  expect(key).not.toBe(OFFER.key);
  expect(await (await connectPhone(port, OFFER)).closed).toBe(NOT_PAIRED);
  expect(told('opened')).toHaveLength(1);
});

it('a wrong key gets nowhere, and a phone that is removed is cut off', async () => {
  const { port, server, access, until, told } = await serve();
  expect(await (await connectPhone(port, { ...PHONE, key: OFFER.key })).closed).toBe(NOT_PAIRED);
  expect(told('opened')).toEqual([]);

  const phone = await connectPhone(port, PHONE);
  await until('opened');
  server.follow({ ...access, phones: [] });
  expect(await phone.closed).toBe(NOT_PAIRED);
});

it('a recording holds no secret, and counts neither in its connection nor in another', async () => {
  const { port, until, told } = await serve();
  const phone = await connectPhone(port, PHONE);
  phone.send(TAP);
  await until('command');
  const recording = Buffer.concat([...phone.frames.sent, ...phone.frames.received]);
  for (const secret of [TAP.text, PHONE.key, Buffer.from(PHONE.key, 'hex')])
    expect(recording.includes(secret)).toBe(false);

  phone.socket.send(phone.frames.sent.at(-1));
  const again = new WebSocket(`ws://127.0.0.1:${port}/${PHONE.id}/socket`, {
    origin: `http://127.0.0.1:${port}`,
  });
  await once(again, 'open');
  for (const frame of phone.frames.sent) again.send(frame);
  await Promise.all([phone.closed, once(again, 'close')]);
  expect([told('opened').length, told('command').length]).toEqual([1, 1]);
});

it('an upload stays in its folder, is an archive, and leaves nothing if it is cut off', async () => {
  const { at, port, until } = await serve();
  const phone = await connectPhone(port, PHONE);
  const ask = (content) => (phone.send(content), phone.next());
  const upload = (name, bytes) => ask({ kind: 'upload', name, bytes });

  expect(inEnglish((await upload('evil.so', 1)).cause)).toMatch('zip, 7z or RAR');
  expect(inEnglish((await upload('a.zip', 2 ** 33)).cause)).toMatch('over 4 GiB');
  await upload('a.zip', 1);
  expect(inEnglish((await ask(Buffer.from('too long'))).cause)).toMatch('longer than it said');

  await upload('../../曲\\x.zip', 4);
  for (const part of ['ab', 'cd']) await ask(Buffer.from(part));
  const { path } = await until('uploaded');
  expect(relative(at('transfers'), path)).toMatch(/^phone-[^/]+\/_\.\._\.\._曲_x\.zip$/);
  expect(readFileSync(path, 'utf8')).toBe('abcd');

  await upload('b.zip', 100);
  phone.socket.terminate();
  await until('closed');
  expect([readdirSync(at('transfers')).length, existsSync(path)]).toEqual([1, true]);
});

it('a download comes in chunks, each as it is asked for', async () => {
  const { at, port, server, until } = await serve();
  const phone = await connectPhone(port, PHONE);
  await server.connections
    .get((await until('opened')).connection)
    .connection.sendFile(at('books.csv'));
  expect(await phone.next()).toEqual({ kind: 'file', name: 'books.csv', bytes: 200_000 });
  for (const length of [CHUNK_BYTES, 200_000 - CHUNK_BYTES]) {
    phone.send({ kind: 'next' });
    expect(await phone.next()).toHaveLength(length);
  }
});

it('closes a download of one chunk, though the phone asks for no more', async () => {
  const { at, port, server, until } = await serve();
  const phone = await connectPhone(port, PHONE);
  const file = at('page/index.html');
  await server.connections.get((await until('opened')).connection).connection.sendFile(file);
  await phone.next();
  phone.send({ kind: 'next' });
  await phone.next();

  const openFiles = () => execFileSync('ls', ['-l', `/proc/${process.pid}/fd`]).toString();
  await expect.poll(openFiles).not.toContain(file);
});
