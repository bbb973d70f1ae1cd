import { describe, expect, it } from 'vitest';
import { TestCabinet } from '../cabinet/cabinet.fixture.ts';
import { newProfile } from '../model/players/player.ts';
import { cardPromptOf } from './card-state.ts';
import { keypadEventOf } from './pin-entry.ts';

const [ANN, BO] = [newProfile('ann', 'ANN'), newProfile('bo', 'BO')];
const READERS = [0, 1].map((side) => ({ name: 'Reader', side, problem: null }));

class CardCabinet extends TestCabinet {
  constructor(settings = {}) {
    super({ settings: { coinMode: 'free', ...settings } });
    this.boot({}, [ANN]);
    if (this.screen.name === 'monitor-check') this.measure(60).press('p1.key1');
    this.send({ kind: 'cards', news: { readers: READERS, holders: [ANN.id] } });
  }

  tap(side = 0) {
    return this.send({ kind: 'card-tapped', tap: { side, card: `CARD${side}` } });
  }

  answer(kind: string, rest = {}) {
    return this.send({ kind: 'card-answer', card: this.screen.card, answer: { kind, ...rest } });
  }

  keyIn(pin: string) {
    return this.strike(...Array.from(pin, (digit) => `Numpad${digit}`));
  }

  strike(...codes: string[]) {
    for (const code of codes) {
      for (const isDown of [true, false]) {
        const event = keypadEventOf(this.state, { code, isDown, timeUs: 0 });
        if (event) this.send(event);
      }
    }
    return this;
  }

  signIn(profile = ANN) {
    return this.answer('known').keyIn('1234').answer('accepted', { profile });
  }

  get said() {
    return JSON.stringify(this.state.notices);
  }
}

it('takes digits from a keyboard only while a card asks for them', () => {
  const cabinet = new CardCabinet();
  expect(keypadEventOf(cabinet.state, { code: 'Digit1', isDown: true, timeUs: 0 })).toBeUndefined();

  cabinet.tap().answer('known');
  cabinet.strike('Digit1', 'KeyA', 'Numpad9', 'Backspace', 'Numpad2', 'Digit3', 'Digit4');
  expect(cabinet.effectsOf('try-pin')).toMatchObject([{ pin: '1234' }]);
});

it('starts a game by a card, and takes its PIN from the keys and the turntable', () => {
  const cabinet = new CardCabinet().tap().answer('known');
  cabinet
    .press('p1.key7', 'p1.key2', 'vefx', 'p1.start')
    .set('p1.turntable', -1)
    .set('p1.turntable', 0);
  cabinet.press('p1.start', 'p1.key1');
  expect(cabinet.effectsOf('try-pin')).toMatchObject([{ card: 'CARD0', pin: '7091' }]);

  cabinet.answer('accepted', { profile: ANN });
  expect([cabinet.screen.name, cabinet.players]).toMatchObject(['entry', [{ profileId: 'ann' }]]);
});

it('registers a new card once its PIN is the same twice', () => {
  const cabinet = new CardCabinet().tap().answer('new').keyIn('12341235');
  expect(cabinet.said).toContain('The two PINs differ.');
  cabinet.keyIn('00420042').type('cy');
  expect(cabinet.effectsOf('give-card')).toMatchObject([{ pin: '0042', profile: { name: 'CY' } }]);
});

it('asks again after a wrong PIN, and leaves a guest once the card is locked', () => {
  const cabinet = new CardCabinet().tap().answer('known').keyIn('1111');
  expect(cabinet.answer('wrong-pin', { triesLeft: 1 }).screen).toMatchObject({
    step: 'pin',
    digits: '',
  });
  cabinet.keyIn('1112').answer('locked', { minutesLeft: 15 });
  expect([cabinet.screen.name, cabinet.players]).toMatchObject(['entry', [{ profileId: null }]]);
  expect(cabinet.said).toContain('locked for 15 min');
});

it('serves two sides in turn, and the digits go to the one that is asked', () => {
  const cabinet = new CardCabinet().tap(1).tap(0).answer('known').press('p1.key3');
  expect(cabinet.screen).toMatchObject({ side: 1, digits: '' });
  cabinet.keyIn('1234').answer('accepted', { profile: BO }).signIn();
  expect(cabinet.players.map(({ side, name }) => [side, name]).sort()).toEqual([
    [0, 'ANN'],
    [1, 'BO'],
  ]);
});

it('keeps a profile that is registered after its player has stopped waiting', () => {
  const cabinet = new CardCabinet()
    .tap()
    .answer('new')
    .keyIn('00420042')
    .type('bo')
    .press('effect');
  cabinet.send({ kind: 'card-answer', card: 'CARD0', answer: { kind: 'accepted', profile: BO } });
  expect(cabinet.state).toMatchObject({ roster: [ANN, BO], cards: { holders: ['ann', 'bo'] } });
  expect(cabinet.players).toMatchObject([{ profileId: null }]);
});

it('gives no free game, and no profile with a PIN to whoever turns the turntable', () => {
  const cabinet = new CardCabinet({ coinMode: 'pay', coinsPerCredit: 1 }).tap();
  expect(cabinet.state.game).toBeNull();
  cabinet.insert(1).press('p1.start').set('p1.turntable', 1);
  expect([cabinet.screen.name, cabinet.players]).toMatchObject(['entry', [{ profileId: null }]]);
});

describe('the era', () => {
  it.each([
    [8, null],
    [9, 'Insert your card'],
    [18, 'Insert your card'],
    [19, 'Tap your card'],
    ['modern', 'Tap your card'],
  ])('%s asks: %s', (era, prompt) => {
    const cabinet = new CardCabinet({ era }).tap();
    expect([cardPromptOf(cabinet.state), cabinet.screen.name === 'card']).toEqual([
      prompt,
      prompt !== null,
    ]);
  });

  it('of slots holds a card, and takes no other', () => {
    const cabinet = new CardCabinet({ era: 14 }).tap().signIn().tap();
    expect([cabinet.screen.name, cabinet.players]).toMatchObject(['entry', [{ hasCardIn: true }]]);
    expect(cabinet.said).toContain('holds a card already');
  });

  it('of slots ejects a card at home from the song menu', () => {
    const cabinet = new CardCabinet({ era: 14, coinMode: 'home' }).tap().signIn();
    expect(cabinet.useMenu('Eject ANN').players).toMatchObject([
      { profileId: null, hasCardIn: false },
    ]);
  });
});

it('lets the operator move a profile to a card that is free', () => {
  const cabinet = new CardCabinet().press('test').choose('Players', 'ANN', 'Move to a new card');
  expect(cabinet.tap().answer('known').said).toContain('has a profile already');
  cabinet.tap().answer('new').keyIn('55555555').answer('accepted', { profile: ANN });
  expect(cabinet.effectsOf('give-card')).toMatchObject([{ pin: '5555', profile: ANN }]);
  expect(cabinet.facts).toEqual({ Name: 'ANN', Card: 'Yes' });
});
