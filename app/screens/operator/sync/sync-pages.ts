import { displayHzOf } from '../../../model/machine.ts';
import { SYNC_SETTINGS } from '../../../model/settings/timing-settings.ts';
import { driftOfEveryEra } from '../../../rules/drift/era-drifts.ts';
import { hzLabel } from '../../../rules/labels/labels.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { back, link, picturePage } from '../page/items.ts';
import type { TestPicture } from '../page/operator-view.ts';
import { operatorPage } from '../page/page.ts';

export const syncPage = operatorPage((host) => {
  const test = (label: UiText, kind: TestPicture, help: UiText): MenuItem =>
    link(host, label, picturePage(label, { kind }), help);
  return {
    title: t`Sync lab`,
    facts: [[t`Measured rate`, hzLabel(displayHzOf(host.model.machine))]],
    items: [
      test(t`Frame times`, 'frame-times', t`A live plot of every frame, with the dropped ones.`),
      test(t`V-sync test`, 'v-sync', t`FLICKERS red and cyan each frame. Steady grey is good.`),
      test(t`Response test`, 'response', t`Scrolling blocks, which show ghosting and stutter.`),
      link(host, t`Drift of every era`, driftPage, t`How far each era drifts on this display.`),
      ...settingItems(host, SYNC_SETTINGS),
      back(host),
    ],
  };
});

const driftPage = operatorPage(({ model }) => {
  const displayHz = displayHzOf(model.machine);
  return {
    title: t`Drift of every era`,
    picture: { kind: 'drift', displayHz, drifts: driftOfEveryEra(model.settings, displayHz) },
  };
});
