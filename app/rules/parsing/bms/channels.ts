import { columnOf, LANE_COUNT, sideOf, type Lane } from '../../chart/lanes.ts';
import { idOf } from './ids.ts';

const channel = (name: string): number => idOf(name, 36);

export const CHANNELS = {
  background: channel('01'),
  measureLength: channel('02'),
  hexBpm: channel('03'),
  baseImage: channel('04'),
  missImage: channel('06'),
  overlayImage: channel('07'),
  secondOverlayImage: channel('0A'),
  rank: channel('A0'),
  bpm: channel('08'),
  stop: channel('09'),
  scroll: channel('SC'),
  speed: channel('SP'),
};

/** The first digit of a lane's channel, for each side. */
const LANE_GROUPS = { visible: '12', invisible: '34', long: '56', mine: 'DE' };
type LaneGroup = keyof typeof LANE_GROUPS;

/** The second digit, for each column. Keys 6 and 7 came after the turntable (6) and pedal (7). */
const COLUMN_DIGITS = '12345896';

export function laneChannel(group: LaneGroup, lane: Lane): number {
  return channel(LANE_GROUPS[group].charAt(sideOf(lane)) + COLUMN_DIGITS.charAt(columnOf(lane)));
}

/** Video, opacity, volume, text and option channels of other players. */
const IGNORED = '00 05 0B 0C 0D 0E 97 98 99 A1 A2 A3 A4 A5 A6'.split(' ').map(channel);

export const LANES: readonly Lane[] = Array.from({ length: LANE_COUNT }, (_, lane) => lane);

export const KNOWN_CHANNELS: ReadonlySet<number> = new Set([
  ...Object.values(CHANNELS),
  ...IGNORED,
  ...(Object.keys(LANE_GROUPS) as LaneGroup[]).flatMap((group) =>
    LANES.map((lane) => laneChannel(group, lane)),
  ),
]);
