import {
  conflictsOf,
  entriesOf,
  withEntries,
  type Part,
} from '../../devices/mapping/edit-layout.ts';
import type { Layout } from '../../devices/mapping/layout.ts';
import { BACK, type MenuItem } from '../menu.ts';
import { devicePage, remap, type DeviceInHand } from './device-in-hand.ts';
import { startLesson } from './lesson-page.ts';
import { partsFrom, singleLesson } from './lesson.ts';
import { entryLabel, partLabel } from './part-labels.ts';

/** The rows of the page, in order. */
export function partsListedFor({ layout }: DeviceInHand): Part[] {
  return partsFrom('p2.key1' in layout.buttons && !('p1.key1' in layout.buttons) ? 1 : 0);
}

export function conflictWarning(layout: Layout): string | undefined {
  const parts = partsFrom(0).filter((part) => conflictsOf(layout, part).length > 0);
  return parts.length > 0
    ? `These share a control: ${parts.map(partLabel).join(', ')}.`
    : undefined;
}

export const bindingsPage = devicePage((device) => {
  const { layout } = device;

  const partItem = (part: Part): MenuItem => {
    const entries = entriesOf(layout, part);
    const conflicts = conflictsOf(layout, part).map(partLabel);
    return {
      label: partLabel(part),
      value: entries.map(entryLabel).join(', ') || '-',
      help:
        conflicts.length > 0
          ? `Its control is also ${conflicts.join(' and ')}. Select to map it anew.`
          : 'Select maps it anew. Right adds a control to it, and left takes the last one off.',
      select: startLesson(singleLesson(layout, part, false)),
      adjust: (steps) =>
        steps > 0
          ? startLesson(singleLesson(layout, part, true))
          : remap(device, withEntries(layout, part, entries.slice(0, -1))),
    };
  };

  return {
    title: 'Single controls',
    warning: conflictWarning(layout),
    items: [...partsListedFor(device).map(partItem), BACK],
  };
});
