import { coinKeysOf, withKeyNames } from '../devices/keyboard/key-names.ts';
import type { Language } from '../languages.ts';
import { operatorLanguageOf, playersLanguageOf } from '../model/language.ts';
import type { Model } from '../model/model.ts';
import { purseLabel } from '../model/purse.ts';
import type { DisplayClaim } from '../rules/timing/pacing.ts';
import type { TimingSettings } from '../rules/timing/timing-choice.ts';
import type { Hint } from '../shell/hints.ts';
import type { SharedTraits } from '../shell/screen.ts';
import type { Shell } from '../shell/shell.ts';
import { t, type UiText } from '../ui-text.ts';
import type { ScreenView } from './screens.ts';

/** All that the renderer knows of the cabinet. It handles strangers' pictures and videos, so it gets no secret. */
export interface CabinetView {
  readonly screen: ScreenView;
  readonly language: Language;
  readonly hints: readonly Hint[];
  /** For the head of a screen, while a guest plays. */
  readonly arcade: { readonly credits: string; readonly secondsLeft: number | null } | null;
  readonly ticker: string;
  readonly warnings: readonly UiText[];
  readonly timing: TimingSettings;
  readonly display: DisplayClaim;
  /** These count in a text field too. */
  readonly coinKeys: readonly string[];
  /** Whether a song's pictures may still be needed. */
  readonly holdsSong: boolean;
}

export function holdsSong({ song }: SharedTraits): boolean {
  return song !== undefined && song !== 'selected';
}

export function viewOf(shell: Shell, traits: SharedTraits, ticker: string): CabinetView {
  const { model, top } = shell;
  const { settings, machine, mappings } = model;
  const isGuestPlaying = Boolean(model.game?.board) && !traits.isBehindPin;
  const secondsLeft = top.screen.timeLimit().isShown ? top.secondsLeft : null;
  const { era, outputType, correctToMeasuredRate, minimumFrameMs, display } = settings;
  const { resolution, refreshMode, emulatedHz, scaling } = settings;

  return {
    screen: top.screen.view() as ScreenView,
    language: traits.isBehindPin ? operatorLanguageOf(model) : playersLanguageOf(model),
    hints: top.screen
      .hints()
      .map((each) => ({ ...each, keyboard: withKeyNames(each.keyboard, mappings) })),
    arcade: isGuestPlaying ? { credits: purseLabel(model), secondsLeft } : null,
    ticker,
    warnings: [
      ...(machine.audio?.state === 'silent' ? [t`No sound: ${machine.audio.reason}`] : []),
      ...(isGuestPlaying ? [] : problemsOf(model, traits)),
      ...shell.notices.shownAt(shell.nowUs, isGuestPlaying),
    ],
    timing: {
      era,
      outputType,
      correctToMeasuredRate,
      minimumFrameMs,
      display,
      resolution,
      refreshMode,
      emulatedHz,
      scaling,
    },
    display: { nominalHz: machine.nominalHz, hasVsync: machine.hasVsync },
    coinKeys: coinKeysOf(mappings),
    holdsSong: holdsSong(traits),
  };
}

export function problemsOf({ machine, cards }: Model, { song }: SharedTraits): UiText[] {
  const storage = machine.storageProblem === null ? [] : [machine.storageProblem];
  if (song === 'playing' || song === 'demo') return storage;

  const devices = [...machine.controllers, ...cards.readers];
  return [
    ...storage,
    ...machine.damage.map((text) => t`${text} Dismiss this in the operator menu.`),
    ...devices.flatMap(({ name, problem }) => (problem ? t`${name}: ${problem}` : [])),
  ];
}
