import { GAME_MODES } from '../model/game.ts';
import { TestCabinet } from './cabinet.fixture.ts';

export const arcade = (settings = {}, roster = []) =>
  new TestCabinet({ settings: { coinMode: 'free', ...settings } }).boot({}, roster);

export function inMode(mode, settings = {}, sides = ['p1']) {
  const cabinet = arcade(settings).press(...sides.map((side) => `${side}.start`));
  cabinet.wait(500).press(...sides.map((side) => `${side}.key1`));
  return cabinet.wait(500).press(...Array(GAME_MODES.indexOf(mode)).fill('down'), 'p1.key1');
}
