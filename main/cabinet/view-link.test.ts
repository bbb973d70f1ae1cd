import { expect, it, vi } from 'vitest';
import { inOperatorMenu } from '../../app/cabinet/cabinet.fixture.ts';
import { ViewLink } from './view-link.ts';

function linked(settings = {}) {
  const test = inOperatorMenu(settings);
  const sent = [];
  const window = { send: (message) => sent.push(message) };
  const io = { send: vi.fn() };
  const idle = { onViewReady() {} };
  const waiting = { preparer: idle, director: idle, skinJobs: idle };
  const link = new ViewLink({ window, io, cabinet: test.cabinet, ...waiting });
  link.follow(test.snapshot);
  return { test, link, sent, io };
}

it('sends only what has changed, and all of it to a page that has started again', () => {
  const { test, link, sent } = linked();
  const [whole] = sent.splice(0);
  link.follow(test.snapshot);
  expect(sent).toEqual([]);

  link.follow(test.press('p1.turntable').snapshot);
  expect(Object.keys(sent.pop().changes)).toEqual(['screen']);
  link.onMessage({ kind: 'ready', gpu: 'GPU' });
  expect(Object.keys(sent[0].changes)).toEqual(Object.keys(whole.changes));
});

it('keeps the PIN and the token from the page', () => {
  const { test, link, sent } = linked({ serverToken: 'token-of-ours' });
  link.follow(test.facts('settings', { operatorPin: '1357' }).snapshot);
  expect(JSON.stringify(sent)).not.toMatch(/token-of-ours|1357/);
});

it('hands a key to the IO thread', () => {
  const { link, io } = linked();
  const key = { kind: 'key', change: { code: 'KeyZ', isDown: true, timeUs: 1 } };
  link.onMessage(key);
  expect(io.send).toHaveBeenCalledExactlyOnceWith(key);
});
