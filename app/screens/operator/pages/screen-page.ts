import { cycle } from '../../../cycle.ts';
import { displayHzOf } from '../../../model/machine.ts';
import { among } from '../../../model/settings/declaration.ts';
import { SCREEN_SETTINGS, withoutMonitorCheck } from '../../../model/settings/timing-settings.ts';
import { hzLabel, resolutionLabel } from '../../../rules/labels/labels.ts';
import { monitorCheckPlan } from '../../../rules/timing/monitor-check.ts';
import { eraOf, resolutionOf } from '../../../rules/timing/timing-choice.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import type { Host } from '../../../shell/screen.ts';
import { changeSettings, settingItem, settingItems } from '../../../shell/setting-items.ts';
import { t } from '../../../ui-text.ts';
import { monitorCheckScreen } from '../../monitor-check/monitor-check.ts';
import { back, link, picturePage } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

/** The setting may name a resolution that this era lacks, so the choice starts from the one in use. */
function resolutionItem(host: Host, item: MenuItem): MenuItem {
  const { settings } = host.model;
  const era = eraOf(settings);
  const inUse = resolutionOf(settings);
  const value = inUse ? resolutionLabel(inUse) : t`Auto`;
  if (!era) return { ...item, value };

  const choices = era.resolutions.filter((resolution) => resolution !== '240p');
  const adjust = (steps: number): void =>
    changeSettings(host, {
      resolution: cycle(
        choices,
        choices.find((each) => each === inUse),
        steps,
      ),
    });
  const help = t`The monitor check runs again after a change.`;
  return unless(
    choices.length < 2 && t`This version has one resolution.`,
    { ...item, value, help, adjust },
    value,
  );
}

export const screenPage = operatorPage((host) => {
  const { settings, machine, reading } = host.model;
  const plan = monitorCheckPlan(settings);
  const isChecked = reading !== null && reading.conditions === plan?.conditions;
  const displays = among([null, ...machine.displays.map(({ id }) => id)], (id) =>
    id === null
      ? t`Primary`
      : (machine.displays.find((display) => display.id === id)?.label ?? t`Unplugged`),
  );

  return {
    title: t`Screen`,
    facts: [
      [t`Nominal rate`, hzLabel(machine.nominalHz)],
      [t`Measured rate`, hzLabel(displayHzOf(machine))],
      [
        t`Monitor check`,
        isChecked ? hzLabel(1e6 / reading.meanFrameUs) : plan ? t`Due` : t`None in this era`,
      ],
    ],
    items: [
      ...settingItems(host, SCREEN_SETTINGS, {
        isFullscreen: () => fullscreenItem(host),
        display: () => settingItem(host, 'display', displays),
        resolution: (item) => resolutionItem(host, item),
      }),
      unless(withoutMonitorCheck(settings), {
        label: t`Monitor check again`,
        help: t`Takes 10 to 50 s.`,
        select: () => plan && host.open(monitorCheckScreen(plan)),
      }),
      link(
        host,
        t`Colour bars`,
        picturePage(t`Colour bars`, { kind: 'colour-bars' }),
        t`For the display's colour, brightness and contrast.`,
      ),
      link(
        host,
        t`Grid`,
        picturePage(t`Grid`, { kind: 'grid' }),
        t`The circle should be round, and the red border whole.`,
      ),
      back(host),
    ],
  };
});

export function fullscreenItem(host: Host): MenuItem {
  return unless(
    host.model.machine.isKiosk && t`A kiosk is always fullscreen.`,
    settingItem(host, 'isFullscreen'),
    t`On`,
  );
}
