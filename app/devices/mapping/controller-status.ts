import type { Side } from '../../rules/chart/lanes.ts';
import type { UiText } from '../../ui-text.ts';
import type { Layout } from './layout.ts';
import type { DeviceMapping } from './mappings.ts';

export interface Output {
  readonly name: string;
  /** Whether it has more values than on and off. */
  readonly hasLevels: boolean;
  readonly looksLikeLamp: boolean;
}

/** A device that is plugged in, whether or not it is of any use. */
export interface ControllerStatus {
  /** The `source` of its input changes, and its key among the mappings. */
  readonly id: string;
  readonly name: UiText;
  readonly link: 'keyboard' | 'hid' | 'serial';
  readonly shape: UiText;
  readonly port: string;
  /** Whether it calls itself a game controller, and so is worth an offer to map it. */
  readonly isForGames: boolean;
  readonly isCardReader: boolean;
  readonly state: 'unused' | 'starting' | 'live' | 'faulty';
  /** While it is faulty: what is wrong and how to mend it, for the user to read. */
  readonly problem: UiText | null;
  readonly sides: readonly Side[];
  /** What it gets while no mapping is saved for it. */
  readonly proposal: DeviceMapping | null;
  /** These are empty until its descriptor has been read. */
  readonly longestInputBytes: number;
  readonly controls: readonly string[];
  readonly outputs: readonly Output[];
  readonly lampsInOrder: Layout['lamps'];
}

/** The device that the operator is working on. It is held open even if nothing is bound to it. */
export interface Attention {
  readonly device: string;
  /** Its controls go to the mapping screen, and not to the cabinet. */
  readonly isWatched: boolean;
  /** This output is lit, and none of its others. */
  readonly litOutput: string | null;
}

export const BLANK_STATUS: ControllerStatus = {
  id: '',
  name: '',
  link: 'hid',
  shape: '',
  port: '',
  isForGames: false,
  isCardReader: false,
  state: 'unused',
  problem: null,
  sides: [],
  proposal: null,
  longestInputBytes: 0,
  controls: [],
  outputs: [],
  lampsInOrder: {},
};

/** It has no id, since nothing is known to tell it by. */
export function unreadableStatus(name: UiText, problem: UiText): ControllerStatus {
  return { ...BLANK_STATUS, name, state: 'faulty', problem };
}

/** The devices that work the cabinet just now. */
export function playersAmong(devices: readonly ControllerStatus[]): ControllerStatus[] {
  return devices.filter(({ state, sides }) => state === 'live' && sides.length > 0);
}
