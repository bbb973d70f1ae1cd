import { expect, it } from 'vitest';
import { TestCabinet } from '../../cabinet/cabinet.fixture.ts';
import { skinChoiceOf, withoutSkinPackage, withSkinPackage } from '../../model/skins.ts';
import { OWN_SKIN } from '../../skin/choice.ts';

const NEON = 'Neon/play5.luaskin';
const HEADER = {
  ...{ name: 'Neon', author: '', modes: ['beat-5k'] },
  options: [
    {
      name: 'Bomb',
      usual: 900,
      items: [
        { name: 'On', op: 900 },
        { name: 'Off', op: 901 },
      ],
    },
  ],
  files: [{ name: 'Notes', pattern: '*.png', usual: 'a.png', choices: ['a.png', 'b.png'] }],
  offsets: [{ name: 'Judge', id: 32, fields: ['y'] }],
};
const CABINETS = { entries: { 'beat-5k': NEON }, settings: {} };

function cabinetWith(settings = {}) {
  const cabinet = new TestCabinet({ settings }).boot();
  return cabinet.change((model) =>
    withSkinPackage(model, 'Neon', [{ entry: NEON, header: HEADER }]),
  );
}

function openSkins(cabinet: TestCabinet) {
  cabinet.set('p1.start', 1).set('p1.turntable', -1).set('p1.turntable', 0);
  return cabinet.press('p1.key7').set('p1.start', 0);
}

function choiceFor({ model }: TestCabinet, mode = 'beat-5k', entrant = {}, kind = 'chart') {
  return skinChoiceOf(model, { ...model.game.players[0], ...entrant }, mode, { kind });
}

it('a player chooses a skin for one key mode, and sets it', () => {
  const cabinet = openSkins(cabinetWith());
  cabinet.adjust('Skin', 1).adjust('Bomb', 1).adjust('Notes', 2).adjust('Judge: up', -2);

  expect(choiceFor(cabinet)).toMatchObject({
    entry: NEON,
    settings: { options: { Bomb: 901 }, files: { Notes: null }, offsets: { Judge: { y: -2 } } },
  });
  expect(choiceFor(cabinet, 'beat-14k').entry).toBe(OWN_SKIN);
  cabinet.choose('Reset this skin', 'Done');
  expect(choiceFor(cabinet).settings.options).toEqual({});
  expect(cabinet.screen.name).toBe('select');
});

it("the cabinet's skin is for whoever has chosen none, and for all once it is fixed", () => {
  const cabinet = cabinetWith({ skins: CABINETS });
  expect(choiceFor(cabinet).entry).toBe(NEON);
  openSkins(cabinet).adjust('Skin', -1).press('p1.key1');
  expect(choiceFor(cabinet).entry).toBe(OWN_SKIN);

  cabinet.facts('settings', { fixesSkin: true });
  expect(choiceFor(cabinet).entry).toBe(NEON);
  expect(openSkins(cabinet).screen.name).toBe('select');
});

it('two players and a link have our own look', () => {
  const cabinet = cabinetWith({ skins: CABINETS });
  expect(choiceFor(cabinet, 'beat-5k', { sharesCabinet: true }).entry).toBe(OWN_SKIN);
  expect(choiceFor(cabinet, 'beat-5k', {}, 'link').entry).toBe(OWN_SKIN);
});

it("a skin that is removed is nobody's choice", () => {
  const cabinet = openSkins(cabinetWith()).adjust('Skin', 1).facts('settings', { skins: CABINETS });
  expect(choiceFor(cabinet.change((model) => withoutSkinPackage(model, 'Neon'))).entry).toBe(
    OWN_SKIN,
  );
});
