import { isStart } from '../../devices/input/controls.ts';
import type { Model } from '../../model/model.ts';
import { FIRST_PROFILE_NAME } from '../../model/players/player.ts';
import { among } from '../../model/settings/declaration.ts';
import { MODES, type Mode } from '../../rules/chart/lanes.ts';
import { modeLabel } from '../../rules/labels/labels.ts';
import type { PlaySide } from '../../rules/play/play-setup.ts';
import { ongoing } from '../../shell/effects.ts';
import { hint } from '../../shell/hints.ts';
import { menuCommandOf, type Click } from '../../shell/menu-controls.ts';
import {
  dialItem,
  Menu,
  MOVE_HINTS,
  SELECT_HINT,
  type MenuItem,
  type MenuView,
} from '../../shell/menu.ts';
import type { Opener } from '../../shell/screen.ts';
import {
  choiceOf,
  entryFor,
  NO_PREFERENCES,
  OWN_SKIN,
  splitEntry,
  type SkinChoice,
  type SkinPreferences,
} from '../../skin/choice.ts';
import type { LookOptions } from '../../skin/facts/fact-keeper.ts';
import type { SkinHeader } from '../../skin/format/header.ts';
import { NO_SETTINGS, type SkinSettings } from '../../skin/format/skin-settings.ts';
import type { ListedSkin, LookOrder, SamplePlay } from '../../skin/look-order.ts';
import { joined, t, type UiText } from '../../ui-text.ts';
import { skinItems } from './skin-items.ts';

const MOST_ROWS = 14;
const HINTS = [...MOVE_HINTS, SELECT_HINT, hint([1], 'Esc', t`Back`, 'back')];

export interface SkinsView {
  readonly name: 'skins';
  /** With none, the preview fills the screen. */
  readonly menu: MenuView | null;
  readonly title: UiText;
  readonly caption: UiText;
  readonly preview: { readonly sample: SamplePlay; readonly look: LookOrder } | null;
}

/** Whose skins are being chosen. */
export interface SkinOwner {
  readonly title: UiText;
  readonly side: PlaySide;
  readonly options: LookOptions;
  /** Their own first. */
  preferencesOf(model: Model): readonly SkinPreferences[];
  withPreferences(model: Model, preferences: SkinPreferences): Model;
}

export function previewOf(
  sample: SamplePlay,
  choice: SkinChoice,
  options: LookOptions,
): SkinsView['preview'] {
  const player = { name: FIRST_PROFILE_NAME, best: null, tableLevel: '', course: null };
  return { sample, look: { choice, player, options, coverUrl: sample.coverUrl, bannerUrl: null } };
}

/** Chooses and sets a skin for each key mode, beside a song that plays itself under it. */
export function skinsScreen(owner: SkinOwner, firstMode: Mode, seconds: number | null): Opener {
  return (host) => {
    const menu = new Menu();
    let mode = firstMode;
    let sample: SamplePlay | null = null;

    const preferences = (): readonly SkinPreferences[] => owner.preferencesOf(host.model);
    const choice = (): SkinChoice => choiceOf(entryFor(mode, preferences()), preferences());
    const listed = (): ListedSkin[] =>
      host.model.machine.skins.filter(({ header }) => header.modes.includes(mode));
    const headerOfChoice = (): SkinHeader | undefined =>
      listed().find(({ entry }) => entry === choice().entry)?.header;

    function change(changes: (own: SkinPreferences) => Partial<SkinPreferences>): void {
      const [own = NO_PREFERENCES] = preferences();
      host.model = owner.withPreferences(host.model, { ...own, ...changes(own) });
    }

    function nameOfSkin(entry: string): string {
      const name = listed().find((each) => each.entry === entry)?.header.name;
      return name || (entry === OWN_SKIN ? 'Vblank' : splitEntry(entry)[0]);
    }

    function items(): MenuItem[] {
      const { entry, settings } = choice();
      const header = headerOfChoice();
      const set = (changed: SkinSettings): void =>
        change((own) => ({ settings: { ...own.settings, [entry]: changed } }));
      const entries = new Set([OWN_SKIN, entry, ...listed().map((each) => each.entry)].sort());

      return [
        dialItem(
          { label: t`Key mode`, help: t`Each has its own skin.` },
          among(Object.keys(MODES) as Mode[], (each) => modeLabel({ mode: each })),
          mode,
          (other) => (mode = other),
        ),
        dialItem(
          { label: t`Skin`, help: t`Drop a beatoraja skin on this window to add it.` },
          among([...entries], nameOfSkin),
          entry,
          (other) => change((own) => ({ entries: { ...own.entries, [mode]: other } })),
        ),
        ...(header ? skinItems({ entry, header }, settings, owner.side, set) : []),
        {
          label: t`Reset this skin`,
          help: t`Puts all of these back as its author had them.`,
          select: () => set(NO_SETTINGS),
        },
        { label: t`Done`, help: t`Changes are saved already.`, select: () => host.close() },
      ];
    }

    function obey({ command, item }: Click): void {
      if (item !== undefined) menu.moveTo(items(), item);
      if (command !== 'back') return menu.obey(host, items(), command);
      host.cue('back');
      host.close();
    }

    return {
      timeLimit: () => ({ seconds, isShown: true, onTimeUp: () => host.close() }),
      view(): SkinsView {
        const { entry } = choice();
        const author = headerOfChoice()?.author;
        return {
          name: 'skins',
          menu: menu.view(items(), MOST_ROWS),
          title: owner.title,
          caption: joined(
            [nameOfSkin(entry), author && t`by ${author}`, entry !== OWN_SKIN && `(${entry})`],
            ' ',
          ),
          preview:
            sample?.order.chart.info.mode === mode
              ? previewOf(sample, choice(), owner.options)
              : null,
        };
      },
      hints: () => HINTS,
      traits: () => ({ allowsOperator: true }),
      ongoing: () => [
        ongoing('listSkins', '', null),
        ongoing(
          'readSamplePlay',
          mode,
          { mode, side: owner.side },
          { onAnswer: (answer) => (sample = answer) },
        ),
      ],
      onClick: obey,
      onScroll: (rows) => obey({ command: rows < 0 ? 'up' : 'down' }),
      onGesture(gesture) {
        const command = isStart(gesture.input) ? undefined : menuCommandOf(gesture);
        if (command) obey({ command });
      },
    };
  };
}
