import { nameOf } from '../../model/players/player.ts';
import { playersOf } from '../../model/seating.ts';
import type { Fact } from '../../rules/labels/labels.ts';
import type { Host, Screen } from '../../shell/screen.ts';

const SECONDS = 4;

export interface GameOverView {
  readonly name: 'game-over';
  readonly totals: readonly Fact[];
  readonly holdsCard: boolean;
}

export function gameOverScreen(host: Host): Screen {
  const players = playersOf(host.model);
  return {
    timeLimit: () => ({ seconds: SECONDS, onTimeUp: () => host.close() }),
    view: (): GameOverView => ({
      name: 'game-over',
      totals: players.map((player) => [nameOf(player), `${player.exScore} EX`]),
      holdsCard: players.some(({ hasCardIn }) => hasCardIn),
    }),
    hints: () => [],
    traits: () => ({ allowsOperator: true }),
    sharedTraits: () => ({ ticker: 'GAME OVER' }),
  };
}
