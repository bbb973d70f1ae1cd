import { fixedOptionsOf } from '../arcade/entrants.ts';
import { GAUGE_LABELS, signedMsLabel, onOff } from '../cabinet/labels.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { stepWithin, type Range } from '../clamp.ts';
import { cycle } from '../cycle.ts';
import { ARRANGEMENTS } from '../play/arrangement.ts';
import { PACEMAKERS } from '../play/pacemaker.ts';
import { GAUGE_KINDS } from '../play/rules/play-rules.ts';
import { GREEN_NUMBER, HIDDEN_OR_LIFT, SUDDEN } from '../play/scroll.ts';
import { JUDGE_OFFSET_MS, SIDE_CHOICES, suddenAt, type PlayerOptions } from '../players/options.ts';
import type { Player } from '../players/player.ts';
import { playersOf, withOptions } from '../players/players.ts';
import type { PanelItem } from './panel.ts';
import { wheelQueryOf } from './wheel-state.ts';

interface OptionLine {
  readonly key: keyof PlayerOptions;
  readonly label: string;
  readonly help: string;
  readonly isFor?: 'doubles' | 'one player';
  valueOf(options: PlayerOptions): string;
  adjust(options: PlayerOptions, steps: number): Partial<PlayerOptions>;
}

type KeysOf<Value> = {
  [Key in keyof PlayerOptions]: PlayerOptions[Key] extends Value ? Key : never;
}[keyof PlayerOptions];
type Behaviour = Pick<OptionLine, 'key' | 'valueOf' | 'adjust'>;

function among<Key extends keyof PlayerOptions>(
  key: Key,
  choices: readonly PlayerOptions[Key][],
  nameOf: (value: PlayerOptions[Key]) => string = String,
): Behaviour {
  return {
    key,
    valueOf: (options) => nameOf(options[key]),
    adjust: (options, steps) => ({ [key]: cycle(choices, options[key], steps) }),
  };
}

function toggle(key: KeysOf<boolean>): Behaviour {
  return among(key, [false, true], onOff);
}

function ranging(key: KeysOf<number>, range: Range, nameOf: (value: number) => string): Behaviour {
  return {
    key,
    valueOf: (options) => nameOf(options[key]),
    adjust: (options, steps) => ({ [key]: stepWithin(range, options[key], steps) }),
  };
}

const whiteLabel = (white: number): string => (white === 0 ? 'Off' : String(white));
const suddenOf = ({ isSuddenOn, sudden }: PlayerOptions): number => (isSuddenOn ? sudden : 0);

const LINES: readonly OptionLine[] = [
  {
    label: 'Green number',
    help: 'How long a note is in view. Lower is faster.',
    ...ranging('greenNumber', GREEN_NUMBER, String),
  },
  {
    label: 'Gauge',
    help: 'Hard gauges start full, and end the song when empty.',
    ...among('gauge', GAUGE_KINDS, (kind) => GAUGE_LABELS[kind]),
  },
  {
    label: 'Keys',
    help: 'Moves the notes to other keys. The turntable stays.',
    ...among('arrangement', ARRANGEMENTS),
  },
  {
    label: 'Keys, right side',
    help: 'The same for the right side of a double.',
    isFor: 'doubles',
    ...among('secondArrangement', ARRANGEMENTS),
  },
  { label: 'Flip', help: 'Swaps the sides of a double.', isFor: 'doubles', ...toggle('flip') },
  {
    label: 'Auto-scratch',
    help: 'The turntable plays itself, and scores nothing.',
    ...toggle('autoScratch'),
  },
  {
    key: 'sudden',
    label: 'SUDDEN+',
    help: 'Covers the top of the lanes, in thousandths.',
    valueOf: (options) => whiteLabel(suddenOf(options)),
    adjust: (options, steps) => suddenAt(stepWithin(SUDDEN, suddenOf(options), steps)),
  },
  {
    label: 'HIDDEN+',
    help: 'Covers the lanes above the judge line.',
    ...ranging('hidden', HIDDEN_OR_LIFT, whiteLabel),
  },
  { label: 'LIFT', help: 'Raises the judge line.', ...ranging('lift', HIDDEN_OR_LIFT, whiteLabel) },
  {
    label: 'Floating hi-speed',
    help: 'Moving a cover fits the speed to the tempo of the moment.',
    ...toggle('isFloating'),
  },
  {
    label: 'Judge offset',
    help: 'Raise it if you get more SLOW than FAST.',
    ...ranging('judgeOffsetMs', JUDGE_OFFSET_MS, signedMsLabel),
  },
  {
    label: 'Automatic offset',
    help: 'Moves the judge offset towards your timing after each song.',
    ...toggle('adjustsOffset'),
  },
  {
    label: 'Pacemaker',
    help: 'Shows how far ahead of it you are.',
    ...among('pacemaker', PACEMAKERS),
  },
  {
    label: 'Side',
    help: 'Where the lanes of a single are. Auto is the side that you play on.',
    isFor: 'one player',
    ...among('side', SIDE_CHOICES),
  },
];

export function optionItems(state: CabinetState, player: Player): PanelItem[] {
  const fixed = fixedOptionsOf(state.settings);
  const options = { ...player.options, ...fixed };
  const applies = {
    doubles: wheelQueryOf(state).sides !== 1,
    'one player': playersOf(state).length === 1,
  };

  return LINES.filter(({ isFor }) => !isFor || applies[isFor]).map((line) => {
    const shown = { label: line.label, value: line.valueOf(options) };
    if (line.key in fixed) return { ...shown, help: 'The event has fixed this.' };
    return {
      ...shown,
      help: line.help,
      adjust: (steps) => withOptions(state, player, line.adjust(options, steps)),
    };
  });
}
