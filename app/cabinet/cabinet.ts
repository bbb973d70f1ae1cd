import type { InputChange } from '../devices/input/cabinet-input.ts';
import { isChordHeld, isPressOf, opensOperatorMenu } from '../devices/input/controls.ts';
import { Gestures, type Gesture } from '../devices/input/gestures.ts';
import { coinKeysOf } from '../devices/keyboard/key-names.ts';
import { plainNameOf, type KeyChange } from '../devices/keyboard/keyboard.ts';
import { IDLE_PLAN, type LightPlan } from '../devices/lamps/light-show.ts';
import { advanceTicker, BLANK_TICKER, TICKER_STEP_US } from '../devices/lamps/ticker.ts';
import type { AudioStatus } from '../devices/sound/output.ts';
import { presenceOf } from '../model/link.ts';
import { withFacts, type Model } from '../model/model.ts';
import {
  FIRST_PROFILE_NAME,
  newProfile,
  playerAt,
  type PlayerProfile,
} from '../model/players/player.ts';
import { COIN, SERVICE_CREDIT, withEntry, withHeldCreditsBack } from '../model/purse.ts';
import type { LedgerEntry, Purse } from '../model/records/books.ts';
import { homeProfileOf, withPlayer } from '../model/seating.ts';
import { noticeOfAudio } from '../model/sound.ts';
import { bootScreen } from '../screens/boot/boot.ts';
import type { Audience } from '../shell/notices.ts';
import { digitOfKey } from '../shell/pin-entry.ts';
import type { Inputs, SharedTraits, Traits } from '../shell/screen.ts';
import { Shell, type ShellPorts } from '../shell/shell.ts';
import { t, type UiText } from '../ui-text.ts';
import { viewOf, type CabinetView } from './cabinet-view.ts';
import { loadSong, showNext } from './game-order.ts';
import { LatePresses } from './late-presses.ts';
import { OperatorLock } from './operator-lock.ts';

const NAME = 'VBLANK';

/** All that follows from the latest action, for the world to be brought in line with. */
export interface Snapshot {
  readonly model: Model;
  readonly traits: Traits & SharedTraits;
  readonly lights: LightPlan;
  readonly view: CabinetView;
  /** While it is, nothing leads out of the game. */
  readonly isLocked: boolean;
}

export interface CabinetPorts extends Pick<ShellPorts, 'clock' | 'newId' | 'startEffect'> {
  onSnapshot(snapshot: Snapshot): void;
}

/** The whole cabinet, less the world: takes all that happens, and holds the rules that no screen can break. */
export class Cabinet {
  readonly #shell: Shell;
  readonly #lock: OperatorLock;
  readonly #ports: CabinetPorts;
  readonly #latePresses = new LatePresses();
  #gestures = new Gestures();
  #ticker = BLANK_TICKER;
  #wakeAtUs = 0;

  constructor(model: Model, ports: CabinetPorts) {
    const shell = new Shell(model, {
      ...ports,
      applyRules: () => this.#applyRules(),
      onSettled: () => this.#publish(),
    });
    shell.show(bootScreen, () => showNext(shell));
    this.#shell = shell;
    this.#lock = new OperatorLock(shell);
    this.#ports = ports;
  }

  get model(): Model {
    return this.#shell.model;
  }

  /** To be called often, for key repeat and time-outs. Most calls do nothing. */
  tick(): void {
    const nowUs = this.#ports.clock();
    this.#onGesture(this.#gestures.poll(nowUs));
    if (nowUs >= this.#wakeAtUs) this.#shell.act(() => this.#passTime());
  }

  onInput(change: InputChange): void {
    this.#onGesture(this.#gestures.change(change));
  }

  /** Whatever was held is so no longer. */
  onInputLost(): void {
    this.#gestures = new Gestures();
  }

  /** Gives whether it was a digit for the screen, as it is whatever but a coin it is mapped to. */
  takeKey({ code, isDown }: KeyChange): boolean {
    const digit = isDown && this.#shell.top.screen.onDigit ? digitOfKey(code) : undefined;
    if (digit === undefined || coinKeysOf(this.model.mappings).includes(plainNameOf(code)))
      return false;
    this.tell('onDigit', digit);
    return true;
  }

  tell<Name extends keyof Inputs>(name: Name, input: Inputs[Name]): void {
    this.#shell.act(() => {
      // A card may be any guest's, and is no sign of the operator.
      if (name !== 'onCard') this.#lock.touch();
      this.#shell.tell(name, input);
    });
  }

  change(change: (model: Model) => Model): void {
    this.#shell.act(() => (this.#shell.model = change(this.model)));
  }

  notify(text: UiText, audience: Audience): void {
    this.#shell.act(() => this.#shell.notices.add(text, audience));
  }

  addServiceCredits(count: number): void {
    this.#shell.act(() => payIn(this.#shell, { ...SERVICE_CREDIT, serviceCredits: count }));
  }

  /** For a change that may call for another screen, as one in the operator menu may. Nobody is to be playing. */
  changeAndGoOn(change: (model: Model) => Model): void {
    const shell = this.#shell;
    shell.act(() => {
      shell.model = change(shell.model);
      if (!shell.traits.isBehindPin) showNext(shell);
    });
  }

  onDropped(paths: readonly string[]): void {
    this.#shell.act(() => {
      if (!this.#lock.isLocked) for (const path of paths) this.#shell.run('addDropped', { path });
    });
  }

  onAudioStatus(audio: AudioStatus): void {
    this.change((model) => {
      const notice = noticeOfAudio(model, audio);
      if (notice) this.#shell.notices.add(notice, 'operator');
      return withFacts(model, 'machine', { audio });
    });
  }

  onRecordsOpened(purse: Purse, profiles: readonly PlayerProfile[]): void {
    this.change((before) => {
      const roster =
        profiles.length > 0 ? profiles : [newProfile(this.#ports.newId(), FIRST_PROFILE_NAME)];
      const isFirstStart = before.machine.isFirstStart && profiles.length === 0;
      const model = withFacts({ ...withEntry(before, purse), roster }, 'machine', { isFirstStart });
      // The game at home has begun without its profile if the records were slow.
      return model.game?.mode === 'home'
        ? withPlayer(model, playerAt(0, homeProfileOf(model)))
        : model;
    });
  }

  #passTime(): void {
    const shell = this.#shell;
    const { screen } = shell.top;
    const { isShown } = screen.timeLimit();
    shell.passTime();
    if (isShown && shell.top.screen !== screen) this.#latePresses.onTimedOut(shell.nowUs);
  }

  #onGesture(gesture: Gesture | undefined): void {
    const shell = this.#shell;
    if (!gesture || this.#latePresses.isLate(gesture, shell)) return;
    shell.act(() => {
      const { allowsOperator, isBehindPin } = shell.traits;
      const { settings, singlePlay } = shell.model;
      shell.gesture = gesture;
      if (gesture.input !== 'coin') this.#lock.touch();

      // On most controllers SERVICE is in every player's reach, so with a PIN it gives nothing.
      const mayService =
        settings.coinMode === 'pay' && settings.operatorPin === null && !isBehindPin;
      if (isPressOf(gesture, 'coin')) payIn(shell, COIN);
      if (isPressOf(gesture, 'service') && mayService) payIn(shell, SERVICE_CREDIT);

      if (!opensOperatorMenu(gesture) || !allowsOperator || isBehindPin || singlePlay)
        return shell.tell('onGesture', gesture);
      stopAttracting(shell);
      if (isChordHeld(gesture)) undoEntry(shell);
      this.#lock.askForMenu();
    });
  }

  #applyRules(): void {
    this.#lock.applyRules();
    takeUpLinkedSong(this.#shell);
    giveUnplayedCreditsBack(this.#shell);
  }

  #publish(): void {
    const shell = this.#shell;
    const { model, traits, nowUs } = shell;
    this.#ticker = advanceTicker(this.#ticker, traits.ticker ?? NAME, nowUs);
    const { shown, sinceUs } = this.#ticker;

    // The ticker's steps are also fine enough for the notices, the lock and whatever else only reads the time.
    this.#wakeAtUs = Math.min(
      shell.wakeAtUs,
      nowUs + TICKER_STEP_US - ((nowUs - sinceUs) % TICKER_STEP_US),
    );
    const lights = { ...IDLE_PLAN, ...traits.lights, ticker: shown };
    this.#ports.onSnapshot({
      model,
      traits,
      lights,
      view: viewOf(shell, traits, shown),
      isLocked: this.#lock.isLocked,
    });
  }
}

function stopAttracting(shell: Shell): void {
  if (shell.traits.isAttracting) showNext(shell);
}

/** On the title, the START of the operator's chord has begun a game if it came down first. */
function undoEntry(shell: Shell): void {
  if (shell.model.game?.mode !== null) return;
  shell.model = { ...shell.model, game: null };
  showNext(shell);
}

/** Money shows once it is on the disk. */
function payIn(shell: Shell, entry: LedgerEntry): void {
  shell.run('book', entry, () => {
    shell.run('cue', 'coin');
    shell.model = withEntry(shell.model, entry);
    stopAttracting(shell);
  });
}

/** However a game ends before its first song. */
function giveUnplayedCreditsBack(shell: Shell): void {
  const { game, heldCredits, settings } = shell.model;
  if (heldCredits.length === 0 || (game?.board && !game.isOver)) return;
  shell.model = withHeldCreditsBack(shell.model);
  if (settings.coinMode === 'pay')
    shell.notices.add(t`No song was played, so the credit is given back.`, 'players');
}

function takeUpLinkedSong(shell: Shell): void {
  const { song, takenSeed } = shell.model.link;
  if (
    !song ||
    song.seed === takenSeed ||
    !presenceOf(shell.model, shell.traits.seat === 'free').wantsSeat
  )
    return;
  shell.model = withFacts(shell.model, 'link', { takenSeed: song.seed, standings: [] });
  loadSong(shell, { kind: 'link', song });
}
