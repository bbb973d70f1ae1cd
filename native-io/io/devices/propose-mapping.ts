import type { ReportDescriptor } from '../../../app/devices/hid/report-descriptor.ts';
import { onSide } from '../../../app/devices/mapping/edit-layout.ts';
import { guessLayout, lampsInOrder } from '../../../app/devices/mapping/guess-layout.ts';
import type { DeviceMapping } from '../../../app/devices/mapping/mappings.ts';
import {
  findProfile,
  layoutOfProfile,
  shapeOf,
  type Profile,
} from '../../../app/devices/mapping/profile.ts';
import type { Side } from '../../../app/rules/chart/lanes.ts';
import { english, t, type UiText } from '../../../app/ui-text.ts';
import type { Board } from './bus.ts';

/** Its English is stored, and tells like boards apart. */
export function shapeText(descriptor: ReportDescriptor | null): UiText {
  if (!descriptor) return '';
  const { buttons, axes, outputs } = shapeOf(descriptor);
  return t`buttons: ${buttons}, axes: ${axes}, outputs: ${outputs}`;
}

/** What a board gets by itself: its profile, or else the usual layout if it may well have that. */
export function proposeMapping(
  board: Board,
  descriptor: ReportDescriptor,
  profiles: readonly Profile[],
  side: Side,
): DeviceMapping | null {
  const lamps = lampsInOrder(descriptor);
  const profile = findProfile(profiles, { ...board.traits, ...shapeOf(descriptor) });
  const mayGuess = board.isForGames === true || Object.keys(lamps).length > 0;

  const layout = profile ? layoutOfProfile(profile, lamps) : mayGuess && guessLayout(descriptor);
  if (!layout) return null;

  return {
    name: board.traits.product,
    shape: english(shapeText(descriptor)),
    port: board.port,
    profile: profile?.name ?? null,
    isGuess: !profile,
    layout: onSide(layout, side),
  };
}
