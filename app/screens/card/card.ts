// From a card on a reader to the profile behind it.
import { isPressOf } from '../../devices/input/controls.ts';
import { readerKindOf, sideOfTap, type CardAnswer, type CardTap } from '../../model/cards.ts';
import { menuSecondsOf } from '../../model/game.ts';
import type { Model } from '../../model/model.ts';
import { newProfile, playerAt, sideLabel, type PlayerProfile } from '../../model/players/player.ts';
import { canPay, pay, withHeldCreditsBack } from '../../model/purse.ts';
import { playerOn, playersOf, withPlayer, withPlayers } from '../../model/seating.ts';
import type { Side } from '../../rules/chart/lanes.ts';
import { KEYPAD_HINTS, pinEntry, type PinRequest, type PinView } from '../../shell/pin-entry.ts';
import type { Context, Opener } from '../../shell/screen.ts';
import { NAME_FIELD, textEntry } from '../../shell/text-entry.ts';
import { joined, t, type UiText } from '../../ui-text.ts';

const STEP_SECONDS = 30;
const PATIENCE = { seconds: 15, message: t`The card cannot be checked just now.` };

/**
 * It answers with null if the card is given back. With a `newHolder`, the card has to be free, and
 * becomes theirs.
 */
export function cardScreen(
  { side, card }: CardTap,
  newHolder?: PlayerProfile,
): Opener<PlayerProfile | null> {
  return (host) => {
    const reader = { side, isHeld: readerKindOf(host.model) === 'slotted' };
    const waiting = { patience: PATIENCE, onAnswer, onFailure: giveBack };

    function giveBack(reason: UiText = ''): void {
      const text = joined([reason, reader.isHeld && t`${sideLabel(side)}: take your card.`], ' ');
      if (text) host.notify(text);
      host.cue('back');
      host.close(null);
    }

    function askForPin(
      prompts: Pick<PinRequest, 'prompt' | 'repeatPrompt'>,
      onPin: (pin: string) => void,
    ): void {
      host.open(pinEntry({ ...prompts, seconds: STEP_SECONDS, card: reader }), (pin) =>
        pin === null ? giveBack() : onPin(pin),
      );
    }

    function signIn(): void {
      askForPin({ prompt: t`Enter your PIN` }, (pin) => host.ask('tryPin', { card, pin }, waiting));
    }

    function register(pin: string): void {
      const give = (profile: PlayerProfile): unknown =>
        host.ask('giveCard', { card, pin, profile }, waiting);
      if (newHolder) return void give(newHolder);
      host.open(textEntry({ ...NAME_FIELD, side }, menuSecondsOf(host.model)), (name) =>
        name === '' ? giveBack() : give(newProfile(host.newId(), name.toUpperCase())),
      );
    }

    function onAnswer(answer: CardAnswer): void {
      switch (answer.kind) {
        case 'known':
          return newHolder ? giveBack(t`That card has a profile already.`) : signIn();
        case 'new':
          return askForPin(
            { prompt: t`New card: choose a PIN`, repeatPrompt: t`The same PIN again` },
            register,
          );
        case 'wrong-pin':
          host.notify(t`Wrong PIN. Tries left: ${answer.triesLeft}.`);
          return signIn();
        case 'locked':
          return giveBack(
            t`Too many wrong PINs. The card is locked for ${answer.minutesLeft} min.`,
          );
        case 'refused':
          return giveBack(answer.reason);
        case 'accepted': {
          const { profile } = answer;
          const isTaken = playersOf(host.model).some(
            (other) => other.side !== side && other.profileId === profile.id,
          );
          return isTaken && !newHolder
            ? giveBack(t`${profile.name} is on the other side.`)
            : host.close(profile);
        }
      }
    }

    host.cue('confirm');
    host.ask('lookUpCard', { card }, waiting);
    return {
      timeLimit: () => ({
        seconds: STEP_SECONDS,
        isSinceInput: true,
        isShown: true,
        onTimeUp: giveBack,
      }),
      view: (): PinView => ({
        name: 'pin',
        prompt: t`One moment`,
        card: reader,
        digitCount: 0,
        dial: 0,
      }),
      hints: () => KEYPAD_HINTS,
      traits: () => ({ lights: { hidesPresses: true } }),
      onGesture: (gesture) => isPressOf(gesture, 'back', 'effect') && giveBack(),
      // Whoever is quick with their PIN must not work the cabinet with it.
      onDigit: () => undefined,
    };
  };
}

/** A card that signs nobody in takes no seat, and no credit. */
function withSeatGivenBack(model: Model, side: Side): Model {
  const others = playersOf(model).filter((player) => player.side !== side);
  return withPlayers(withHeldCreditsBack(model, model.heldCredits.length - 1), others);
}

/** Gives a screen's `onCard`, which signs players in. One that comes meanwhile waits its turn. */
export function cardSignIn(context: Context): (read: CardTap) => void {
  const queue: (CardTap & { readonly hasPaid: boolean })[] = [];

  function serve(tap: (typeof queue)[number]): void {
    context.open(cardScreen(tap), (profile) => {
      if (profile) {
        const hasCardIn = readerKindOf(context.model) === 'slotted';
        context.cue('confirm');
        context.model = withPlayer(context.model, { ...playerAt(tap.side, profile), hasCardIn });
      } else if (tap.hasPaid) {
        context.model = withSeatGivenBack(context.model, tap.side);
      }
      context.restartTimer();
      queue.shift();
      if (queue[0]) serve(queue[0]);
    });
  }

  return (read) => {
    const { model } = context;
    const tap = { card: read.card, side: sideOfTap(model, read) };
    if (readerKindOf(model) === null || queue.some(({ side }) => side === tap.side)) return;

    const player = playerOn(model, tap.side);
    if (player?.hasCardIn) return context.notify(t`That slot holds a card already.`);
    const hasPaid = !player && Boolean(model.game?.board);
    if (hasPaid) {
      if (!canPay(model)) return context.notify(t`Insert coin.`);
      context.model = withPlayer(pay(model), playerAt(tap.side, null));
    }
    if (queue.push({ ...tap, hasPaid }) === 1) serve({ ...tap, hasPaid });
  };
}
