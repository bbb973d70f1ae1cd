import {
  isGoOn,
  isPressOf,
  isStart,
  keyNumberOf,
  sideOfInput,
} from '../../devices/input/controls.ts';
import type { Gesture } from '../../devices/input/gestures.ts';
import { mayTrain } from '../../model/entrants.ts';
import { OPTIONS } from '../../model/players/options.ts';
import { sideLabel, type Player } from '../../model/players/player.ts';
import { holdsStart, playerBehind, playersOf } from '../../model/seating.ts';
import type { PlayRequest } from '../../model/song-play.ts';
import { MODES, type Side } from '../../rules/chart/lanes.ts';
import { hint, type Hint } from '../../shell/hints.ts';
import { menuCommandOf } from '../../shell/menu-controls.ts';
import { Menu, MOVE_HINTS, SELECT_HINT, type MenuItem } from '../../shell/menu.ts';
import type { Host } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';
import { optionItems } from './option-items.ts';
import { PRACTICE_MENU } from './practice-menu.ts';
import type { SelectView } from './select-view.ts';
import { skinItem } from './skin-item.ts';
import { SONG_MENU, type SongMenuPage, type SongMenuParts } from './song-menu.ts';
import type { WheelBrowser } from './wheel-browser.ts';

const MOST_ROWS = 14;
const OPTION_HINTS = [
  hint([1], '{p1.key1}', 'RANDOM'),
  hint([4], '{p1.key4}', t`Gauge`),
  ...MOVE_HINTS,
];
const MENU_HINTS = [...MOVE_HINTS, SELECT_HINT, hint([1], 'Esc', t`Close`)];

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
    return this.#open !== null || this.showsOptions;
  }

  get showsOptions(): boolean {
    return this.#optionSides.length > 0;
  }

  get isChoosingPractice(): boolean {
    return this.#open?.page === PRACTICE_MENU;
  }

  hints(): readonly Hint[] {
    return this.showsOptions ? OPTION_HINTS : MENU_HINTS;
  }

  view(): SelectView['panels'] {
    const players = playersOf(this.#parts.host.model);
    if (this.#open && !this.showsOptions) {
      const { page, menu } = this.#open;
      return [{ ...menu.view(page.itemsOf(this.#parts), MOST_ROWS), title: page.title, side: 1 }];
    }
    return players
      .filter(({ side }) => this.#optionSides.includes(side))
      .map((player) => ({
        ...this.#options[player.side].view(this.#optionItems(player), MOST_ROWS),
        title: players.length > 1 ? t`Options ${sideLabel(player.side)}` : t`Options`,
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
      const items = this.#optionItems(player);
      const own = items.findIndex(({ label }) => label === this.#labelOfKey(gesture));
      if (own >= 0) this.#options[player.side].moveTo(items, own);
      // Letting go of START closes it, so it needs no key for that.
      const meant = own >= 0 ? 'more' : command;
      if (meant) this.#options[player.side].obey(host, items, meant);
    } else if (this.showsOptions) {
      // The other player may turn the wheel meanwhile, but neither start a song nor work a hidden menu.
      return this.#open !== null || isGoOn(gesture);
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

  /** Of the option that a key changes at once. */
  #labelOfKey(gesture: Gesture): UiText | undefined {
    const key = gesture.kind === 'press' && keyNumberOf(gesture);
    if (key === 4) return OPTIONS.gauge.label;
    if (key !== 1) return undefined;
    const { chart } = this.#parts.browser;
    const isSecond =
      sideOfInput(gesture.input) === 1 && chart && MODES[chart.info.mode].sides === 2;
    return OPTIONS[isSecond ? 'secondArrangement' : 'arrangement'].label;
  }

  #optionItems(player: Player): MenuItem[] {
    const { host, browser } = this.#parts;
    const items = optionItems(host, player, {
      mayPlayDoubles: browser.query.sides !== 1,
      isAlone: playersOf(host.model).length === 1,
      mayTrain: mayTrain(host.model),
      pacemaker: player.options.pacemaker,
    });
    const mode = browser.chart?.info.mode ?? 'beat-7k';
    return [...items, skinItem(host, player, mode, () => (this.#optionSides = []))];
  }
}
