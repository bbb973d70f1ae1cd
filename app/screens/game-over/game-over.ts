import { nameOf } from '../../model/players/player.ts';
import type { ScoreBoard } from '../../model/records/score-board.ts';
import { playersOf } from '../../model/seating.ts';
import type { Fact } from '../../rules/labels/labels.ts';
import { ScoreBoards } from '../../shell/score-boards.ts';
import type { Host, Screen } from '../../shell/screen.ts';

const SECONDS = { usual: 4, atEvent: 8 };
const TOTALS = { sha256: null };

export interface GameOverView {
  readonly name: 'game-over';
  readonly totals: readonly Fact[];
  readonly holdsCard: boolean;
  readonly boards: readonly ScoreBoard[];
}

export function gameOverScreen(host: Host): Screen {
  const players = playersOf(host.model);
  const boards = new ScoreBoards();
  const seconds = host.model.game?.board === 'event' ? SECONDS.atEvent : SECONDS.usual;
  return {
    timeLimit: () => ({ seconds, onTimeUp: () => host.close() }),
    view: (): GameOverView => ({
      name: 'game-over',
      totals: players.map((player) => [nameOf(player), `${player.exScore} EX`]),
      holdsCard: players.some(({ hasCardIn }) => hasCardIn),
      boards: boards.of(host.model, TOTALS),
    }),
    ongoing: () => boards.ongoing(host.model, TOTALS),
    hints: () => [],
    traits: () => ({ allowsOperator: true }),
    sharedTraits: () => ({ ticker: 'GAME OVER' }),
  };
}
