import { nameOf } from '../../model/players/player.ts';
import { purseLabel } from '../../model/purse.ts';
import type { Books } from '../../model/records/books.ts';
import type { Fact } from '../../rules/labels/labels.ts';
import { problemsOf } from '../cabinet-view.ts';
import type { Snapshot } from '../cabinet.ts';
import type { RemoteView } from './remote-menu.ts';

/** All that a phone shows. */
export interface PhoneState extends RemoteView {
  readonly status: readonly Fact[];
  readonly warnings: readonly string[];
  /** The latest that the cabinet has had to tell its operator. */
  readonly messages: readonly string[];
}

function activityOf({ model: { game }, traits, view }: Snapshot, title: string | null): string {
  if (traits.isBehindPin) return 'Operator menu';
  if (traits.song === 'playing' || traits.song === 'loading') return title ?? 'A song';
  if (!game) return 'Waiting for a player';
  return view.screen.name === 'select' ? 'Choosing a song' : 'In a game';
}

export function phoneStatusOf(
  snapshot: Snapshot,
  {
    title,
    books,
    waitingCount,
  }: { title: string | null; books: Books | null; waitingCount: number },
): Pick<PhoneState, 'status' | 'warnings'> {
  const { model } = snapshot;
  const players = model.game?.players.map(nameOf).join(', ');
  const status: (Fact | false)[] = [
    ['Now', activityOf(snapshot, title)],
    Boolean(players) && ['Players', players ?? ''],
    [
      'Credits',
      model.settings.coinMode === 'home' ? 'Home' : purseLabel(model).replace('CREDITS ', ''),
    ],
    books !== null && ['Coins today', String(books.byDay.at(-1)?.coins ?? 0)],
    books !== null && ['In the box', String(books.coinBox.coins)],
    waitingCount > 0 && [
      'After this game',
      waitingCount === 1 ? '1 change' : `${waitingCount} changes`,
    ],
  ];
  const { audio, server, phoneProblem, spiceProblem, stripProblem } = model.machine;
  const problems = [server?.problem, model.link.problem, phoneProblem, spiceProblem, stripProblem];
  return {
    status: status.filter((fact) => fact !== false),
    warnings: [
      ...new Set([
        ...(audio?.state === 'silent' ? [`No sound: ${audio.reason}`] : []),
        ...problemsOf(model, {}),
        ...problems.flatMap((each) => each ?? []),
      ]),
    ],
  };
}
