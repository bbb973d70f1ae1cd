import { expect, it } from 'vitest';
import { SERVER_LEADER } from '../model/players/options.ts';
import { newProfile } from '../model/players/player.ts';
import { TestCabinet } from './cabinet.fixture.ts';

const BOARDS = [{ title: 'Bokutachi', rows: [] }];
const ROSTER = [newProfile('ann', 'ANN'), newProfile('bo', 'BO')];

it('asks for no score board unless the profile has a user name', () => {
  const cabinet = new TestCabinet({ settings: { bokutachiUsers: { bo: 'bo_1' } } }).boot(
    {},
    ROSTER,
  );
  expect([cabinet.screen.name, cabinet.requestsOf('watchScoreBoards')]).toEqual(['select', []]);
});

it("asks for the replay of the server's leader only where there is a server", () => {
  const rivalsAsked = (serverUrl) =>
    new TestCabinet({ settings: { serverUrl } })
      .boot({}, ROSTER)
      .setOption('Pacemaker', 2)
      .setOption('Rival', 1)
      .requestsOf('fetchRivalPace')
      .map(({ rivalId }) => rivalId);
  expect([rivalsAsked('http://server'), rivalsAsked(null)]).toEqual([[SERVER_LEADER], []]);
});

it('shows the boards of the chart under the cursor alone, and asks nothing once a song is chosen', () => {
  const cabinet = new TestCabinet({ settings: { bokutachiUsers: { ann: 'ann_1' } } }).boot(
    {},
    ROSTER,
  );
  expect(cabinet.news('watchScoreBoards', BOARDS).screen.boards).toEqual(BOARDS);
  expect(cabinet.press('down').screen.boards).toEqual([]);
  expect(cabinet.press('p1.key1').openEffects('watchScoreBoards')).toEqual([]);
});
