import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../app/fuzz.fixture.ts';
import { hrefOf, parseAddress } from './address.ts';
import { undisguised } from './undisguised.ts';

it.each([
  ['#event=R&B%20NIGHT', { event: 'R&B NIGHT' }],
  ['#event=R&B%20NIGHT&rules=lr2', { event: 'R&B NIGHT', rules: 'lr2' }],
  ['#view=list&event=C++%20100%', { event: 'C++ 100%', view: 'list' }],
  ['#event=Cup+%26+Co', { event: 'Cup & Co' }],
  ['#chart=1&rules=lr2', { chart: '1', rules: 'lr2' }],
])('reads %s', (hash, address) => expect(parseAddress(hash)).toEqual(address));

it.each(['A+B', 'a&rules=lr2', '決勝 #1 %41', 'event=x'])('links to the event "%s"', (event) => {
  const address = { event, rules: 'lr2', search: event };
  expect(parseAddress(hrefOf(address))).toEqual(address);
});

it('reads any address, and any name back from its own link', () => {
  const piece = fc.constantFrom('&', '=', '%', '%20', '+', ' ', '#', 'event=', '&rules=', '夜');
  const names = fc.string({ unit: fc.oneof(piece, fc.string({ unit: 'binary' })), minLength: 1 });
  fc.assert(
    fc.property(names.filter(Boolean), (name) => {
      expect(parseAddress(`#${name}`)).toBeTypeOf('object');
      const address = { search: name, event: name, rules: 'lr2' };
      expect(parseAddress(hrefOf(address))).toEqual(address);
    }),
    runs(300),
  );
});

it.each([
  ['A\u200BNN', 'A□NN'],
  ['\u202ENNA', '□NNA'],
  ['\u3164\u2800', '□□'],
  [' ANN\u3000', '·ANN·'],
  ['A\u00A0B  C', 'A·B··C'],
])('shows what hides in %j', (text, shown) => expect(undisguised(text)).toBe(shown));

it.each(['DJ ANN', '山田\u3000太郎', '❤️👩‍🎤', 'مرحبا'])('leaves %s alone', (text) =>
  expect(undisguised(text)).toBe(text),
);
