import { describe, expect, it } from 'vitest';
import { TestCabinet } from '../../cabinet/cabinet.fixture.ts';
import { cardPromptOf } from '../../model/cards.ts';
import { newProfile } from '../../model/players/player.ts';

const [ANN, BO] = [newProfile('ann', 'ANN'), newProfile('bo', 'BO')];
const READERS = [0, 1].map((side) => ({ name: 'Reader', side, problem: null }));

class CardCabinet extends TestCabinet {
  constructor(settings = {}) {
    super({ settings: { coinMode: 'free', ...settings } });
    this.boot({}, [ANN]);
    if (this.screen.name === 'monitor-check') this.measure(60).press('p1.key1');
    this.facts('cards', { readers: READERS, holders: [ANN.id] });
  }

  tap(side = 0) {
    return this.tell('onCard', { side, card: `CARD${side}` });
  }

  reply(kind: string, rest = {}) {
    for (const name of ['lookUpCard', 'tryPin', 'giveCard']) this.answer(name, { kind, ...rest });
    return this;
  }

  keyIn(pin: string) {
    return this.strike(...Array.from(pin, (digit) => `Numpad${digit}`));
  }

  strike(...codes: string[]) {
    for (const code of codes) {
      for (const isDown of [true, false]) this.cabinet.takeKey({ code, isDown, timeUs: 0 });
    }
    return this;
  }

  signIn(profile = ANN) {
    return this.reply('known').keyIn('1234').reply('accepted', { profile });
  }
}

it('takes digits from a keyboard only while a card asks for them', () => {
  const cabinet = new CardCabinet();
  expect(cabinet.cabinet.takeKey({ code: 'Digit1', isDown: true, timeUs: 0 })).toBe(false);

  cabinet.tap().reply('known');
  cabinet.strike('Digit1', 'KeyA', 'Numpad9', 'Backspace', 'Numpad2', 'Digit3', 'Digit4');
  expect(cabinet.requestsOf('tryPin')).toMatchObject([{ pin: '1234' }]);
});

it('starts a game by a card, and takes its PIN from the keys and the turntable', () => {
  const cabinet = new CardCabinet().tap().reply('known');
  cabinet
    .press('p1.key7', 'p1.key2', 'vefx', 'p1.start')
    .set('p1.turntable', -1)
    .set('p1.turntable', 0);
  cabinet.press('p1.start', 'p1.key1');
  expect(cabinet.requestsOf('tryPin')).toMatchObject([{ card: 'CARD0', pin: '7091' }]);

  cabinet.reply('accepted', { profile: ANN });
  expect([cabinet.screen.name, cabinet.players]).toMatchObject(['entry', [{ profileId: 'ann' }]]);
});

it('registers a new card once its PIN is the same twice', () => {
  const cabinet = new CardCabinet().tap().reply('new').keyIn('12341235');
  expect(cabinet.said).toContain('The two PINs differ.');
  cabinet.keyIn('00420042').type('cy');
  expect(cabinet.requestsOf('giveCard')).toMatchObject([{ pin: '0042', profile: { name: 'CY' } }]);
});

it('asks again after a wrong PIN, and leaves a guest once the card is locked', () => {
  const cabinet = new CardCabinet().tap().reply('known').keyIn('1111');
  expect(cabinet.reply('wrong-pin', { triesLeft: 1 }).screen).toMatchObject({
    prompt: 'Enter your PIN',
    digitCount: 0,
  });
  cabinet.keyIn('1112').reply('locked', { minutesLeft: 15 });
  expect([cabinet.screen.name, cabinet.players]).toMatchObject(['entry', [{ profileId: null }]]);
  expect(cabinet.said).toContain('locked for 15 min');
});

it('serves two sides in turn, and the digits go to the one that is asked', () => {
  const cabinet = new CardCabinet().tap(1).tap(0).reply('known').press('p1.key3');
  expect(cabinet.screen).toMatchObject({ card: { side: 1 }, digitCount: 0 });
  cabinet.keyIn('1234').reply('accepted', { profile: BO }).signIn();
  expect(cabinet.players.map(({ side, name }) => [side, name]).sort()).toEqual([
    [0, 'ANN'],
    [1, 'BO'],
  ]);
});

it('gives the card back if its check never answers', () => {
  const cabinet = new CardCabinet().tap().wait(15_000);
  expect([cabinet.screen.name, cabinet.said]).toEqual([
    'entry',
    'The card cannot be checked just now.',
  ]);
});

it('gives no free game, and no profile with a PIN to whoever turns the turntable', () => {
  const cabinet = new CardCabinet({ coinMode: 'pay', coinsPerCredit: 1 }).tap();
  expect(cabinet.model.game).toBeNull();
  cabinet.insert(1).press('p1.start').set('p1.turntable', 1);
  expect([cabinet.screen.name, cabinet.players]).toMatchObject(['entry', [{ profileId: null }]]);
});

it('gives the seat and the credit back for a second card that signs nobody in', () => {
  const cabinet = new CardCabinet({ coinMode: 'pay' }).insert(2).tap().signIn().tap(1);
  expect(cabinet.players).toHaveLength(2);
  cabinet.reply('known').press('effect');
  expect([cabinet.players, cabinet.model.purse.coins]).toMatchObject([[{ name: 'ANN' }], 1]);
  expect(cabinet.model.heldCredits).toHaveLength(1);
});

it('takes no digit from the START of a friend who wants to join', () => {
  const cabinet = new CardCabinet().tap().reply('known');
  cabinet.press('p1.key1', 'p1.key2', 'p2.start', 'p1.key3', 'p1.key4');
  expect(cabinet.requestsOf('tryPin')).toMatchObject([{ pin: '1234' }]);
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
    expect([cardPromptOf(cabinet.model), cabinet.screen.name === 'pin']).toEqual([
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
  expect(cabinet.tap().reply('known').said).toContain('has a profile already');
  cabinet.tap().reply('new').keyIn('55555555').reply('accepted', { profile: ANN });
  expect(cabinet.requestsOf('giveCard')).toMatchObject([{ pin: '5555', profile: ANN }]);
  expect(cabinet.shownFacts).toEqual({ Name: 'ANN', Card: 'Yes' });
});
