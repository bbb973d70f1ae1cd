import { isPressOf, isStart, isStroke, keyNumberOf } from '../../devices/input/controls.ts';
import type { Gesture } from '../../devices/input/gestures.ts';
import { sideLabel, type Player } from '../../model/players/player.ts';
import { holdsStart, playerBehind, playersOf } from '../../model/seating.ts';
import type { PlayRequest } from '../../model/song-play.ts';
import type { Side } from '../../rules/chart/lanes.ts';
import { hint, type Hint } from '../../shell/hints.ts';
import { menuCommandOf } from '../../shell/menu-controls.ts';
import { Menu, MOVE_HINTS, SELECT_HINT, type MenuItem } from '../../shell/menu.ts';
import type { Host } from '../../shell/screen.ts';
import { optionItems } from './option-items.ts';
import type { SelectView } from './select-view.ts';
import { SONG_MENU, type SongMenuPage, type SongMenuParts } from './song-menu.ts';
import type { WheelBrowser } from './wheel-browser.ts';

const MOST_ROWS = 14;
const MENU_HINTS = [...MOVE_HINTS, SELECT_HINT, hint([1], 'Esc', 'Close')];

/** The menus over the song list: each player's options while they hold START, and the song menu. */
export class Panels {
  readonly #parts: SongMenuParts;
  readonly #options = [new Menu(), new Menu()] as const;
  #optionSides: readonly Side[] = [];
  #open: { readonly page: SongMenuPage; readonly menu: Menu } | null = null;

  constructor(host: Host<PlayRequest | null>, browser: WheelBrowser) {
    this.#parts = {
      host,
      browser,
      show: (page) => (this.#open = page && { page, menu: new Menu() }),
    };
  }

  get isOpen(): boolean {
    return this.#open !== null || this.#optionSides.length > 0;
  }

  hints(): readonly Hint[] {
    return this.#optionSides.length > 0 ? MOVE_HINTS : MENU_HINTS;
  }

  view(): SelectView['panels'] {
    const players = playersOf(this.#parts.host.model);
    if (this.#open && this.#optionSides.length === 0) {
      const { page, menu } = this.#open;
      return [{ ...menu.view(page.itemsOf(this.#parts), MOST_ROWS), title: page.title, side: 1 }];
    }
    return players
      .filter(({ side }) => this.#optionSides.includes(side))
      .map((player) => ({
        ...this.#options[player.side].view(this.#optionItems(player), MOST_ROWS),
        title: players.length > 1 ? `Options ${sideLabel(player.side)}` : 'Options',
        side: player.side,
      }));
  }

  /** Gives whether the gesture was for a menu, and not for the wheel. */
  take(gesture: Gesture): boolean {
    const { host, show } = this.#parts;
    const holders = playersOf(host.model).filter((player) =>
      holdsStart(host.model, player, gesture),
    );
    this.#optionSides = holders.map(({ side }) => side);
    // These may be on their way to opening the operator menu.
    const command =
      isStart(gesture.input) || gesture.input === 'service' ? undefined : menuCommandOf(gesture);

    const player = playerBehind(host.model, gesture);
    if (player && holders.includes(player)) {
      // Letting go of START closes it, so key 1 is free to be one more "less".
      const meant = isStroke(gesture) && keyNumberOf(gesture) === 1 ? 'less' : command;
      if (meant) this.#options[player.side].obey(host, this.#optionItems(player), meant);
    } else if (this.#open && command === 'back') {
      host.cue('back');
      show(null);
    } else if (this.#open) {
      if (command) this.#open.menu.obey(host, this.#open.page.itemsOf(this.#parts), command);
    } else if (isPressOf(gesture, 'effect')) {
      host.cue('change');
      show(SONG_MENU);
    } else {
      return false;
    }
    return true;
  }

  #optionItems(player: Player): MenuItem[] {
    const { host, browser } = this.#parts;
    return optionItems(host, player, {
      mayPlayDoubles: browser.query.sides !== 1,
      isAlone: playersOf(host.model).length === 1,
    });
  }
}
