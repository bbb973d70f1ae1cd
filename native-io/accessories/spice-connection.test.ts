import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../app/fuzz.fixture.ts';
import { SpiceControls } from '../../app/net/spice/spice-controls.ts';
import { lightModules } from '../../app/net/spice/spice-lights.ts';
import { panelModules } from '../../app/net/spice/spice-panel.ts';
import { rc4 } from './rc4.ts';
import { SpiceConnection } from './spice-connection.ts';

function cabinetWith(facts = {}) {
  const [actions, moment] = [[], { nowUs: 0, inputs: { 'p1.key3': 1 }, play: null }];
  const ports = {
    facts: () => ({
      ticker: ' VBLANK  ',
      sliders: {},
      takesCoins: true,
      mayService: true,
      ...facts,
    }),
    moment: () => moment,
    levelOf: (lamp) => Number(lamp === 'neon'),
    act: (action) => actions.push(action),
  };
  const controls = new SpiceControls(ports);
  const { buttons, analogs } = controls;
  const connection = new SpiceConnection('pass', {
    buttons,
    analogs,
    ...lightModules(ports),
    ...panelModules(ports),
  });

  let keystream = rc4('pass');
  const crypt = (bytes) => Buffer.from(bytes).map((byte) => byte ^ keystream.next().value);
  /** Byte by byte, as a slow network may bring it. */
  const send = (text) => {
    const replies = [...crypt(`${text}\0`)].flatMap((byte) =>
      connection.receive(Uint8Array.of(byte), false),
    );
    return crypt(Buffer.concat(replies)).toString();
  };
  const call = (name, ...params) => {
    const [module, each] = name.split('.');
    const reply = JSON.parse(
      send(JSON.stringify({ id: 1, module, function: each, params })).slice(0, -1),
    );
    if (name === 'control.session_refresh') keystream = rc4(reply.data[0]);
    return reply.errors[0] ?? reply.data;
  };
  return { actions, moment, controls, connection, crypt, send, call };
}

it('has the keystream of RFC 6229', () => {
  const keystream = rc4('\x01\x02\x03\x04\x05');
  expect(Buffer.from(Array.from({ length: 8 }, () => keystream.next().value)).toString('hex')).toBe(
    'b2396305f03dc027',
  );
});

it('gives an id past 2^53 back as it was, and goes on under a new password', () => {
  const { send, call } = cabinetWith();
  expect(call('control.session_refresh')[0]).toMatch(/^[\da-f]{256}$/);
  expect(
    send('{"id": 18446744073709551615, "module": "coin", "function": "get", "params": []}'),
  ).toBe('{"id":18446744073709551615,"errors":[],"data":[0]}\0');
});

it.each([
  'control.exit',
  'control.shutdown',
  'memory.read',
  'coin.constructor',
  '__proto__.valueOf',
])('has no %s', (name) => {
  expect(cabinetWith().call(name)).toMatch(/^Unknown/);
});

it('writes a state with a decimal point, as Dart needs', () => {
  const request = { id: 1, module: 'lights', function: 'read', params: ['P1 1', 'Neon Lamp'] };
  expect(cabinetWith().send(JSON.stringify(request))).toContain(
    '[["P1 1",0.0,false],["Neon Lamp",1.0,false]]',
  );
});

it('holds a button until it is reset', () => {
  const { call, actions } = cabinetWith();
  call('buttons.write', ['P2 7', true], ['P1 TT-', 1]);
  expect(call('buttons.read')).toEqual(
    expect.arrayContaining([
      ['P2 7', 1, true],
      ['P1 3', 1, false],
      ['P1 4', 0, false],
    ]),
  );
  call('buttons.write_reset', ['P2 7']);
  call('buttons.write_reset');
  expect(actions.map(({ input, value }) => `${input} ${value}`)).toEqual([
    'p2.key7 1',
    'p1.turntable -1',
    'p2.key7 0',
    'p1.turntable 0',
  ]);
});

it('refuses a name that it does not know, and still does the rest', () => {
  const { call, actions } = cabinetWith();
  expect(call('buttons.write', ['P3 1', 1], ['P1 1', 1])).toBe('Unknown name: P3 1');
  expect(call('buttons.write_reset', 'P3 1', 'P1 1')).toBe('Unknown name: P3 1');
  expect(actions.map(({ value }) => value)).toEqual([1, 0]);
});

it.each(['', '\0'])('takes a frame of WebSocket that ends in %j as one request', (end) => {
  const { connection, crypt } = cabinetWith();
  const frame = crypt(`{"id":1,"module":"coin","function":"get","params":[]}${end}`);
  expect(connection.receive(frame, true).map((reply) => crypt(reply).toString())).toEqual([
    '{"id":1,"errors":[],"data":[0]}\0',
  ]);
});

it('scratches as an analog turntable moves, across its wrap', () => {
  const { call, actions, moment, controls } = cabinetWith();
  for (const position of [0.98, 0.03]) call('analogs.write', ['Turntable P1', position]);
  moment.nowUs = 1e6;
  controls.tick();
  expect(actions.map(({ value }) => value)).toEqual([1, 0]);
});

it('books coins as service credits, and with a PIN refuses them, TEST and SERVICE', () => {
  const tries = [
    ['coin.insert', 2],
    ['coin.set', 1],
    ...['Coin Mech', 'Test', 'Service'].map((name) => ['buttons.write', ['P1 1', 1], [name, 1]]),
  ];
  const [open, locked] = [cabinetWith(), cabinetWith({ mayService: false })];
  for (const [name, ...params] of tries) {
    open.call(name, ...params);
    expect(locked.call(name, ...params)).toMatch('PIN');
  }
  expect(open.actions.flatMap(({ count }) => count ?? [])).toEqual([2, 1, 1]);
  expect(locked.actions).toEqual([]);
});

it('takes cards and keypads', () => {
  const { call, actions } = cabinetWith();
  expect(call('card.insert', 0, 'xyz')).toMatch(/^Parameter 1/);
  call('card.insert', 1, 'e004010012345678');
  call('keypads.write', 0, '1aD');
  for (const keys of [['5'], ['5', '6']]) call('keypads.set', 0, ...keys);
  expect(actions.map(({ card, digit }) => card ?? digit)).toEqual([
    'E004010012345678',
    1,
    0,
    0,
    null,
    5,
    6,
  ]);
  expect(call('keypads.get', 0)).toEqual(['5', '6']);
});

it('reads and overrides lamps and the ticker', () => {
  const { call, actions } = cabinetWith();
  expect(call('lights.read', 'Neon Lamp')).toEqual([['Neon Lamp', 1, false]]);
  expect(call('iidx.tapeled_get', 'Cabinet Left')[0]['Cabinet Left']).toHaveLength(3 * 45);
  call('lights.write', ['P1 Start', 0.5]);
  call('iidx.ticker_set', 'HELLO');
  expect(actions.at(-1).overrides).toEqual({ levels: { 'p1.start': 0.5 }, ticker: 'HELLO    ' });
  call('iidx.ticker_reset');
  expect(call('iidx.ticker_get')).toEqual([' VBLANK  ']);
});

it('does nothing without the password, or for a request past 64 KiB', () => {
  const property = fc.property(fc.uint8Array({ minLength: 1, size: 'large' }), (noise) => {
    const { connection, actions } = cabinetWith();
    connection.receive(noise, false);
    expect([connection.hasPassword, actions]).toEqual([false, []]);
  });
  fc.assert(property, runs(50));

  const { send, connection } = cabinetWith();
  expect([send(`{${' '.repeat(70_000)}`), connection.isBroken]).toEqual(['', true]);
});

it('answers any parameters', () => {
  const names = fc.constantFrom(
    'buttons.write',
    'analogs.write',
    'lights.write_reset',
    'coin.insert',
    'keypads.set',
    'iidx.ticker_set',
  );
  const { call, connection } = cabinetWith();
  fc.assert(
    fc.property(names, fc.array(fc.jsonValue()), (name, params) => void call(name, ...params)),
    runs(200),
  );
  expect(connection.isBroken).toBe(false);
});
