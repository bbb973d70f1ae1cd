// A page of the operator menu is a screen of its own, behind the PIN.
import type { Gesture } from '../../../devices/input/gestures.ts';
import { sideOfReader } from '../../../model/cards.ts';
import { sideLabel } from '../../../model/players/player.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import type { Ongoing } from '../../../shell/effects.ts';
import { hint, type Hint } from '../../../shell/hints.ts';
import { menuCommandOf, type Click, type MenuCommand } from '../../../shell/menu-controls.ts';
import { Menu, MOVE_HINTS, SELECT_HINT, type MenuItem } from '../../../shell/menu.ts';
import type { Host, InputHandlers, Opener, Traits } from '../../../shell/screen.ts';
import { changeSettings } from '../../../shell/setting-items.ts';
import { t, type UiText } from '../../../ui-text.ts';
import type { OperatorView, PagePicture } from './operator-view.ts';

const MOST_ROWS = 11;
const MOST_ROWS_ON_A_PHONE = 500;

export const BACK_HINT = hint([1], 'Esc', t`Back`, 'back');
const MODERN_HINT = hint({ button: 'VEFX' }, '{vefx}', t`Modern timing`, 'modern');

/** A page as it is just now. */
export interface Page extends Pick<InputHandlers, 'onCard' | 'onWatched'> {
  readonly title: UiText;
  readonly items?: readonly MenuItem[];
  readonly facts?: readonly Fact[];
  readonly warning?: UiText | false | null;
  readonly picture?: PagePicture | null;
  readonly hints?: readonly Hint[];
  readonly traits?: Traits;
  readonly ticker?: string;
  readonly ongoing?: readonly Ongoing[];
  /** It closes once it has been left alone for so long. */
  readonly seconds?: number;
  /** Whether VEFX returns to modern timing here. */
  readonly isAboutTiming?: boolean;
  /** Gets a gesture before it counts as a command, and gives whether it keeps it. */
  takeGesture?(gesture: Gesture): boolean;
  /** For a page that is not a list. `item` is what was clicked on, if anything. */
  onCommand?(command: MenuCommand, item?: number): void;
}

/** It is worked by the controls themselves, or is all about the screen or the lamps. */
function needsCabinet({ items, picture, traits, onCard }: Page): boolean {
  const isPlot = picture?.kind === 'tallies' || picture?.kind === 'songs';
  const { lights, attention } = traits ?? {};
  const isHandsOn =
    Boolean(lights ?? onCard ?? attention?.litOutput) || Boolean(attention?.isWatched);
  return isHandsOn || (!items && Boolean(picture) && !isPlot);
}

/** `build` is called again after all that happens while the page is in view. */
export function operatorPage(
  build: (host: Host, cursor: number, obey: (click: Click) => void) => Page,
): Opener {
  return (host) => {
    const menu = new Menu();
    let page = build(host, 0, obey);

    const offersModern = (): boolean =>
      Boolean(page.isAboutTiming) && host.model.settings.era !== 'modern';

    function obey({ command, item }: Click): void {
      const { items = [] } = page;
      if (page.onCommand) return page.onCommand(command, item);
      if (item !== undefined) menu.moveTo(items, item);

      if (command === 'back' || (command === 'select' && items.length === 0)) {
        host.cue('back');
        host.close();
      } else if (command === 'modern' && offersModern()) {
        host.cue('change');
        changeSettings(host, { era: 'modern' });
      } else {
        menu.obey(host, items, command);
      }
    }

    function usualHints(): Hint[] {
      if (!page.items) return [BACK_HINT];
      return [...MOVE_HINTS, SELECT_HINT, BACK_HINT, ...(offersModern() ? [MODERN_HINT] : [])];
    }

    return {
      timeLimit: () => ({
        seconds: page.seconds ?? null,
        isSinceInput: true,
        onTimeUp: () => host.close(),
      }),
      view: (): OperatorView => ({
        name: 'operator',
        title: page.title,
        menu: menu.view(page.items ?? [], host.isRemote ? MOST_ROWS_ON_A_PHONE : MOST_ROWS),
        facts: page.facts ?? [],
        warning: page.warning || null,
        picture: page.picture ?? null,
      }),
      hints: () => page.hints ?? usualHints(),
      traits: () => ({ needsCabinet: needsCabinet(page), ...page.traits }),
      sharedTraits: () => ({ isBehindPin: true, ticker: page.ticker ?? 'TEST MODE' }),
      ongoing: () => page.ongoing ?? [],
      onUpdate() {
        page = build(host, menu.cursor, obey);
      },
      onGesture(gesture) {
        const command = !page.takeGesture?.(gesture) && menuCommandOf(gesture);
        if (command) obey({ command });
      },
      onClick: obey,
      onScroll: (rows) => obey({ command: rows < 0 ? 'up' : 'down' }),
      onWatched: (news) => page.onWatched?.(news),
      onCard(tap) {
        if (page.onCard) page.onCard(tap);
        else host.notify(`${sideLabel(sideOfReader(host.model, tap))}: ${tap.card}`);
      },
    };
  };
}
