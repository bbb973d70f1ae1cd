import { nameOf } from '../../model/players/player.ts';
import { purseLabel } from '../../model/purse.ts';
import type { Books } from '../../model/records/books.ts';
import type { Fact } from '../../rules/labels/labels.ts';
import { t, withoutRepeats, type UiText } from '../../ui-text.ts';
import { problemsOf } from '../cabinet-view.ts';
import type { Snapshot } from '../cabinet.ts';
import type { RemoteView } from './remote-menu.ts';

/** All that a phone shows. */
export interface PhoneState extends RemoteView {
  readonly status: readonly Fact[];
  readonly warnings: readonly UiText[];
  /** The latest that the cabinet has had to tell its operator. */
  readonly messages: readonly UiText[];
}

function activityOf({ model: { game }, traits, view }: Snapshot, title: string | null): UiText {
  if (traits.isBehindPin) return t`Operator menu`;
  if (traits.song === 'playing' || traits.song === 'loading') return title ?? t`A song`;
  if (!game) return t`Waiting for a player`;
  return view.screen.name === 'select' ? t`Choosing a song` : t`In a game`;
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
    [t`Now`, activityOf(snapshot, title)],
    Boolean(players) && [t`Players`, players ?? ''],
    [
      t`Credits`,
      model.settings.coinMode === 'home' ? t`Home` : purseLabel(model).replace('CREDITS ', ''),
    ],
    books !== null && [t`Coins today`, String(books.byDay.at(-1)?.coins ?? 0)],
    books !== null && [t`In the box`, String(books.coinBox.coins)],
    waitingCount > 0 && [
      t`After this game`,
      waitingCount === 1 ? t`1 change` : t`${waitingCount} changes`,
    ],
  ];
  const { audio, server, phoneProblem, spiceProblem, stripProblem } = model.machine;
  const problems = [server?.problem, model.link.problem, phoneProblem, spiceProblem, stripProblem];
  return {
    status: status.filter((fact) => fact !== false),
    warnings: withoutRepeats([
      ...(audio?.state === 'silent' ? [t`No sound: ${audio.reason}`] : []),
      ...problemsOf(model, {}),
      ...problems.flatMap((each) => each ?? []),
    ]),
  };
}
