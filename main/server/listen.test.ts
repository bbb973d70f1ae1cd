import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { english } from '../../app/ui-text.ts';
import { sendRequest } from '../../native-io/network/send-request.ts';
import { identityOf } from './identity.ts';
import { listen } from './listen.ts';
import { testService } from './service.fixture.ts';

/** A server behind a relay that keeps all that a cabinet sends, as a guest on the Wi-Fi could. */
async function overheardServer() {
  const { service, store, token } = await testService();
  const { server, url } = await listen(service, await store.write(identityOf), '127.0.0.1', 0);
  let heard = '';
  const relay = createServer((socket) => {
    const onward = connect(Number(new URL(url).port), '127.0.0.1').on('error', vi.fn());
    socket.on('data', (bytes) => (heard += bytes.toString('latin1'))).on('error', vi.fn());
    socket.pipe(onward).pipe(socket);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => [server, relay].forEach((each) => each.close()));

  const send = (token: string, { scheme = 'http', path = 'cabinet', ...request } = {}) =>
    sendRequest({
      url: `${scheme}://127.0.0.1:${relay.address().port}/v1/${path}`,
      ...{ token, method: 'GET', timeoutMs: 30_000 },
      ...request,
    });
  return { url, token, send, heard: () => heard };
}

it.each(['http', 'https'])('keeps a token off the wire, with an %s address', async (scheme) => {
  const { token, send, heard } = await overheardServer();
  expect(await send(token.toLowerCase(), { scheme })).toEqual({
    status: 200,
    text: '{"name":"left"}',
  });
  expect(heard()).not.toMatch(/bearer|cabinet/i);
});

it("sends nothing to a server that has not the token's certificate, nor with a token that is cut short", async () => {
  const [{ token, send, heard }, other] = [await overheardServer(), await testService()];
  for (const wrong of [other.token, token.slice(0, -1)])
    expect(english((await send(wrong)).failure)).toContain('not the one that the token names');
  expect(english((await send(token.slice(0, 19), { scheme: 'https' })).failure)).toContain(
    'not trusted',
  );
  expect(heard()).not.toMatch(/bearer/i);
});

it('speaks plain HTTP on the same port, for phones and for tokens with no fingerprint', async () => {
  const { url, token, send, heard } = await overheardServer();
  expect((await fetch(`${url}/v1/overview`)).status).toBe(200);
  expect((await send(token.slice(0, 19))).status).toBe(401);
  expect(heard()).toContain('GET /v1/cabinet');
});

it('carries a large body whole, and its refusal', async () => {
  const { token, send } = await overheardServer();
  const put = (path: string, body: string) => send(token, { method: 'PUT', path, body });
  expect((await put('scores/a', `${' '.repeat(2 ** 20)}{}`)).text).toContain('body.player');
  expect((await put('scores/a', ' '.repeat(3 * 2 ** 20))).status).toBe(413);
});

it('does not fall back to plain HTTP', async () => {
  const { token } = await testService();
  const plain = createServer((socket) => socket.resume().end('HTTP/1.1 400 Bad Request\r\n\r\n'));
  await once(plain.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void plain.close());
  const url = `http://127.0.0.1:${plain.address().port}/v1/cabinet`;
  expect(await sendRequest({ url, token, method: 'GET', timeoutMs: 30_000 })).toEqual({
    failure: 'it does not speak TLS, which this token needs',
  });
});
