import { expect, it } from 'vitest';
import { withFacts } from '../../model/model.ts';
import { newProfile } from '../../model/players/player.ts';
import { seededRandom } from '../../random.ts';
import { inEnglish } from '../../ui-text.fixture.ts';
import { TestCabinet } from '../cabinet.fixture.ts';
import { Postponed } from './postponed.ts';
import { RemoteMenu } from './remote-menu.ts';
import { changesBetween, ruleFor } from './remote-rules.ts';

function phoneOf(test: TestCabinet) {
  const started = [];
  const postponed = new Postponed({ cabinet: test.cabinet, clock: () => test.nowUs });
  const startEffect = (name, request, reply) => {
    started.push({ name, request, reply });
    return () => undefined;
  };
  postponed.follow(test.snapshot);
  const menu = new RemoteMenu(
    { cabinet: test.cabinet, clock: () => test.nowUs, newId: () => 'new', startEffect },
    postponed,
  );

  function click(command, label?) {
    postponed.follow(test.snapshot);
    const { page, screen } = inEnglish(menu.view());
    const item = screen.menu.rows.findIndex((row) => row.label === label);
    if (label && item < 0) throw new Error(`"${label}" is not on ${screen.title}`);
    menu.obey({ kind: 'click', page, command, item: label && item });
  }
  const choose = (...labels) => labels.forEach((label) => click('select', label));
  const type = (text) => menu.obey({ kind: 'text', page: menu.view().page, text });
  return {
    menu,
    postponed,
    click,
    choose,
    type,
    started,
    names: () => started.map(({ name }) => name),
  };
}

const inGame = () =>
  new TestCabinet({ settings: { coinMode: 'pay', stages: 1 } })
    .boot()
    .insert(1)
    .press('p1.start', 'confirm', 'confirm');

it("has the cabinet's own menu, and takes text, while the cabinet shows what it did", () => {
  const test = new TestCabinet().boot();
  const { choose, click, type } = phoneOf(test);
  choose('Network', 'Server address');
  type('scores.example');
  click('back');
  expect([test.settings.serverUrl, test.screen.name]).toEqual([
    'http://scores.example:47701',
    'select',
  ]);

  choose('Coin options');
  click('more', 'Payment');
  expect(test.screen.name).toBe('attract');
});

it('changes the volume and adds a credit under a game, and keeps the rest for its end', () => {
  const test = inGame();
  const { choose, click, type, menu, postponed, started, names } = phoneOf(test);
  choose('Sound');
  click('less', 'Master volume');
  click('back');
  choose('Coin options', 'Add a service credit');
  started.at(-1).reply.onAnswer();
  click('more', 'Stages');
  click('back');
  choose('Players', 'New profile');
  type('bo');
  click('back');
  choose('Ranking', 'Reset the ranking', 'Yes');

  expect(inEnglish(menu.view().notices)).toContain('That waits until nobody plays.');
  expect(test.model).toMatchObject({
    settings: { masterVolume: 95, stages: 1 },
    purse: { serviceCredits: 1 },
    roster: [{}],
  });
  expect([test.screen.name, names()]).toEqual([
    'select',
    expect.not.arrayContaining(['resetRanking']),
  ]);

  menu.close();
  postponed.follow(test.press('test').snapshot);
  expect(test.press('back').settings.stages).toBe(1);
  test.playStage(['failed']).wait(60_000);
  postponed.follow(test.snapshot);
  expect(test.model).toMatchObject({ settings: { stages: 2 }, roster: [{}, { name: 'BO' }] });
  expect(names()).toContain('resetRanking');
});

it('drops a waiting change of what the cabinet has changed since, and keeps the others', () => {
  const test = inGame();
  const { choose, click, type, postponed } = phoneOf(test);
  choose('Coin options');
  click('more', 'Stages');
  click('more', 'Coins per credit');
  click('back');
  choose('Library', 'Courses', 'New course');
  type('mine');

  const event = [{ sha256: 'a'.repeat(64), title: 'A' }];
  postponed.follow(test.facts('settings', { stages: 5 }).facts('lists', { event }).snapshot);
  postponed.applyNow();
  expect(test.model).toMatchObject({
    settings: { stages: 5, coinsPerCredit: 2 },
    lists: { event, courses: [{}] },
  });
});

it('deletes only the profile that it asked about, though a guest has made another', () => {
  const test = new TestCabinet().boot({}, [newProfile('a', 'ANN'), newProfile('b', 'BO')]);
  const { choose } = phoneOf(test);
  choose('Players', 'BO', 'Delete BO');
  test.change((model) => ({ ...model, roster: [...model.roster, newProfile('c', 'CY')] }));
  choose('Yes');
  expect(test.model.roster.map(({ name }) => name)).toEqual(['ANN', 'CY']);
});

it('lists the sound devices once the game that it came in on is over', () => {
  const test = inGame();
  const { postponed, names } = phoneOf(test);
  expect(names()).not.toContain('listOutputs');
  postponed.follow(test.playStage(['failed']).wait(60_000).snapshot);
  expect(names()).toContain('listOutputs');
});

it('does not take a tap that was meant for another page', () => {
  const { menu, choose } = phoneOf(new TestCabinet().boot());
  const { page } = menu.view();
  choose('System');
  menu.obey({ kind: 'click', page, command: 'back' });
  expect(inEnglish(menu.view().screen.title)).toBe('System');
});

it.each([
  [['Sound', 'PortAudio library']],
  [['System', 'Restore']],
  [['System', 'Back up']],
  [['System', 'Set the PIN']],
  [['System', 'Open the log folder']],
  [['Library', 'Song folders', 'Add a folder or zip']],
  [['Phones', 'Pair a phone']],
  [['I/O check', 'Inputs']],
  [['Sound', 'Calibration', 'Audio offset']],
])('leaves %j to the cabinet', (path) => {
  const { choose, menu } = phoneOf(
    new TestCabinet({ settings: { audioDriver: 'direct', isPhoneOn: true } }).boot(),
  );
  choose(...path);
  expect(menu.view()).toMatchObject({
    screen: { title: path.at(-2) },
    notices: ['That works only at the cabinet itself.'],
  });
});

it('names no file, as a table or as a library', () => {
  const { choose, type, names } = phoneOf(new TestCabinet().boot());
  choose('Library', 'Tables', 'Add from an address');
  type('/etc/table.json');
  expect(names()).not.toContain('addTable');
  choose('Add from an address');
  type('https://tables.example/t.html');
  expect(names()).toContain('addTable');

  const { model } = new TestCabinet();
  expect(
    changesBetween(model, withFacts(model, 'settings', { portAudioLibrary: '/x.so' })),
  ).toEqual([]);
});

it.each([1, 2, 3])('seed %i: no taps disturb a game, or start what a phone may not', (seed) => {
  const [test, random] = [inGame(), seededRandom(seed)];
  const { menu, names } = phoneOf(test);
  const { game, settings } = test.model;
  const pick = (some) => some[Math.floor(random() * some.length)];

  for (let tap = 0; tap < 1500; tap++) {
    const { page, screen } = inEnglish(menu.view());
    const command = pick(['select', 'select', 'more', 'less', 'back']);
    menu.obey(
      screen.name === 'text'
        ? { kind: 'text', page, text: pick(['', 'abcd', '../x']) }
        : { kind: 'click', page, command, item: Math.floor(random() * screen.menu.total) },
    );
  }
  expect([test.screen.name, test.model.game]).toEqual(['select', game]);
  expect(test.settings).toMatchObject({
    era: settings.era,
    coinMode: 'pay',
    audioDriver: settings.audioDriver,
  });
  expect(names().filter((name) => ruleFor(name, null) !== 'at once')).toEqual([]);
});
