import { conflictsOf, entriesOf, type Part } from '../../../devices/mapping/edit-layout.ts';
import type { Layout } from '../../../devices/mapping/layout.ts';
import type { CabinetPicture, PartLook } from '../page/operator-view.ts';
import { partsFrom } from './lesson.ts';

export function cabinetPicture(
  lookOf: (part: Part) => PartLook,
  clickable: readonly Part[] = [],
): CabinetPicture {
  return {
    kind: 'cabinet',
    looks: Object.fromEntries(partsFrom(0).map((part) => [part, lookOf(part)])),
    clickable,
  };
}

export function layoutPicture(
  layout: Layout,
  asked: Part | undefined,
  clickable: readonly Part[],
): CabinetPicture {
  return cabinetPicture((part) => {
    if (part === asked) return { tone: 'asked' };
    if (conflictsOf(layout, part).length > 0) return { tone: 'conflict' };
    return { tone: entriesOf(layout, part).length > 0 ? 'bound' : undefined };
  }, clickable);
}
