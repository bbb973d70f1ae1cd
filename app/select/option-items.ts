import { fixedOptionsOf } from '../model/entrants.ts';
import { among, onOrOff, ranging, type Dial } from '../cabinet/dial.ts';
import { GAUGE_LABELS, signedMsLabel } from '../rules/labels/labels.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { stepWithin } from '../clamp.ts';
import { ARRANGEMENTS } from '../rules/play/arrangement.ts';
import { PACEMAKERS } from '../rules/play/pacemaker.ts';
import { GAUGE_KINDS } from '../rules/rule-sets/play-rules.ts';
import { GREEN_NUMBER, HIDDEN_OR_LIFT, SUDDEN } from '../rules/play/scroll.ts';
import {
  JUDGE_OFFSET_MS,
  SIDE_CHOICES,
  suddenAt,
  type PlayerOptions,
} from '../model/players/options.ts';
import type { Player } from '../model/players/player.ts';
import { playersOf, withOptions } from '../model/seating.ts';
import type { PanelItem } from './panel.ts';
import { wheelQueryOf } from './wheel-state.ts';

interface OptionLine extends Dial<PlayerOptions> {
  readonly label: string;
  readonly help: string;
  readonly isFor?: 'doubles' | 'one player';
}

const whiteLabel = (white: number): string => (white === 0 ? 'Off' : String(white));
const suddenOf = ({ isSuddenOn, sudden }: PlayerOptions): number => (isSuddenOn ? sudden : 0);

const linesOf = (options: PlayerOptions): OptionLine[] => [
  {
    label: 'Green number',
    help: 'How long a note is in view. Lower is faster.',
    ...ranging(options, 'greenNumber', GREEN_NUMBER),
  },
  {
    label: 'Gauge',
    help: 'Hard gauges start full, and end the song when empty.',
    ...among(options, 'gauge', GAUGE_KINDS, (kind) => GAUGE_LABELS[kind]),
  },
  {
    label: 'Keys',
    help: 'Moves the notes to other keys. The turntable stays.',
    ...among(options, 'arrangement', ARRANGEMENTS),
  },
  {
    label: 'Keys, right side',
    help: 'The same for the right side of a double.',
    isFor: 'doubles',
    ...among(options, 'secondArrangement', ARRANGEMENTS),
  },
  {
    label: 'Flip',
    help: 'Swaps the sides of a double.',
    isFor: 'doubles',
    ...onOrOff(options, 'flip'),
  },
  {
    label: 'Auto-scratch',
    help: 'The turntable plays itself, and scores nothing.',
    ...onOrOff(options, 'autoScratch'),
  },
  {
    key: 'sudden',
    label: 'SUDDEN+',
    help: 'Covers the top of the lanes, in thousandths.',
    value: whiteLabel(suddenOf(options)),
    turn: (steps) => suddenAt(stepWithin(SUDDEN, suddenOf(options), steps)),
  },
  {
    label: 'HIDDEN+',
    help: 'Covers the lanes above the judge line.',
    ...ranging(options, 'hidden', HIDDEN_OR_LIFT, whiteLabel),
  },
  {
    label: 'LIFT',
    help: 'Raises the judge line.',
    ...ranging(options, 'lift', HIDDEN_OR_LIFT, whiteLabel),
  },
  {
    label: 'Floating hi-speed',
    help: 'Moving a cover fits the speed to the tempo of the moment.',
    ...onOrOff(options, 'isFloating'),
  },
  {
    label: 'Judge offset',
    help: 'Raise it if you get more SLOW than FAST.',
    ...ranging(options, 'judgeOffsetMs', JUDGE_OFFSET_MS, signedMsLabel),
  },
  {
    label: 'Automatic offset',
    help: 'Moves the judge offset towards your timing after each song.',
    ...onOrOff(options, 'adjustsOffset'),
  },
  {
    label: 'Pacemaker',
    help: 'Shows how far ahead of it you are.',
    ...among(options, 'pacemaker', PACEMAKERS),
  },
  {
    label: 'Side',
    help: 'Where the lanes of a single are. Auto is the side that you play on.',
    isFor: 'one player',
    ...among(options, 'side', SIDE_CHOICES),
  },
];

export function optionItems(state: CabinetState, player: Player): PanelItem[] {
  const fixed = fixedOptionsOf(state.settings);
  const options = { ...player.options, ...fixed };
  const applies = {
    doubles: wheelQueryOf(state).sides !== 1,
    'one player': playersOf(state).length === 1,
  };

  return linesOf(options)
    .filter(({ isFor }) => !isFor || applies[isFor])
    .map((line) => {
      const shown = { label: line.label, value: line.value };
      if (line.key in fixed) return { ...shown, help: 'The event has fixed this.' };
      return {
        ...shown,
        help: line.help,
        adjust: (steps) => withOptions(state, player, line.turn(steps)),
      };
    });
}
