import {
  conflictsOf,
  entriesOf,
  withEntries,
  type Part,
} from '../../../devices/mapping/edit-layout.ts';
import type { Layout } from '../../../devices/mapping/layout.ts';
import { entryLabel, partLabel } from '../../../devices/mapping/part-labels.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { joined, listed, t, type UiText } from '../../../ui-text.ts';
import { back } from '../page/items.ts';
import { layoutPicture } from './cabinet-picture.ts';
import { devicePage } from './device-page.ts';
import { lessonPage } from './lesson-page.ts';
import { partsFrom, singleLesson } from './lesson.ts';

export function conflictWarning(layout: Layout): UiText | false {
  const parts = partsFrom(0).filter((part) => conflictsOf(layout, part).length > 0);
  return parts.length > 0 && t`These share a control: ${parts.map(partLabel).join(', ')}.`;
}

export function bindingsPage(id: string): Opener {
  return devicePage(id, ({ host, device: { layout }, cursor, remap }) => {
    const parts = partsFrom('p2.key1' in layout.buttons && !('p1.key1' in layout.buttons) ? 1 : 0);

    const partItem = (part: Part): MenuItem => {
      const entries = entriesOf(layout, part);
      const conflicts = conflictsOf(layout, part).map(partLabel);
      const learn = (adds: boolean): void =>
        host.open(lessonPage(id, singleLesson(layout, part, adds)));
      return {
        label: partLabel(part),
        value: joined(entries.map(entryLabel)) || '-',
        help:
          conflicts.length > 0
            ? t`Its control is also ${listed(conflicts)}. Select to map it anew.`
            : t`Select maps it anew. Right adds a control to it, and left takes the last one off.`,
        select: () => learn(false),
        adjust: (steps) =>
          steps > 0 ? learn(true) : remap(withEntries(layout, part, entries.slice(0, -1))),
      };
    };

    return {
      title: t`Single controls`,
      warning: conflictWarning(layout),
      picture: layoutPicture(layout, parts[cursor], parts),
      items: [...parts.map(partItem), back(host)],
    };
  });
}
