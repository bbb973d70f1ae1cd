import { cycle } from '../../../cycle.ts';
import { engineFacts, hardwareFacts } from '../../../model/era-facts.ts';
import { displayHzOf } from '../../../model/machine.ts';
import { among } from '../../../model/settings/declaration.ts';
import type { Settings } from '../../../model/settings/settings.ts';
import { GAME_SETTINGS } from '../../../model/settings/timing-settings.ts';
import { eraLabel, hzLabel } from '../../../rules/labels/labels.ts';
import { ERAS } from '../../../rules/timing/eras.ts';
import { fitsEra } from '../../../rules/timing/monitor-verdict.ts';
import { refreshModeOf } from '../../../rules/timing/timing-choice.ts';
import { dialItem, unless, type MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItems } from '../../../shell/setting-items.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { back, finishWith } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';
import { driftFacts, isDisplayTooFast } from './display-facts.ts';
import { outputTypePage, whyNoOutputType } from './output-type-page.ts';

const ERA_CHOICES: readonly Settings['era'][] = ['modern', ...ERAS.map((era) => era.version)];

export const gamePage = operatorPage((host) => {
  const { settings } = host.model;
  const lookAt = (steps: number): void =>
    host.open(eraPage(cycle(ERA_CHOICES, settings.era, steps)));
  const items = settingItems(host, GAME_SETTINGS, {
    era: (item) => ({
      ...item,
      value: eraLabel(settings.era),
      select: () => lookAt(0),
      adjust: lookAt,
    }),
    outputType: (item) => ({
      ...unless(whyNoOutputType(settings), item, t`No effect`),
      help: t`Tells versions 15 to 19 which of the two old display rates to go by.`,
      select: () => host.open(outputTypePage(settings)),
    }),
  });
  return {
    title: t`Game options`,
    isAboutTiming: true,
    facts: driftFacts(host.model, settings),
    items: [...items, back(host)],
  };
});

/** Shows what an era would do, before it is chosen. */
function eraPage(era: Settings['era']): Opener {
  return operatorPage((host) => {
    const { settings, machine } = host.model;
    const displayHz = displayHzOf(machine);
    const draft: Settings = { ...settings, era };
    const modeHz = refreshModeOf(draft);
    const isTooFast = isDisplayTooFast(host.model, draft);
    const fastDraft: Settings = { ...draft, refreshMode: 120 };

    const use = (label: UiText, help: UiText, changes: Partial<Settings> = {}): MenuItem => ({
      label,
      help,
      select: finishWith(host, () => changeSettings(host, { era, ...changes })),
    });
    const remedy =
      refreshModeOf(fastDraft) === 120 && fitsEra(fastDraft, displayHz)
        ? use(t`Use it in 120 Hz mode`, t`This version has a mode for such a display.`, {
            refreshMode: 120,
          })
        : use(
            t`Use it on an emulated ${modeHz} Hz display`,
            t`The era steps on a virtual refresh, and this display shows the latest step.`,
            { emulatedHz: modeHz },
          );
    const wording = {
      label: t`Look at`,
      help: t`In use: ${eraLabel(settings.era)}. Nothing changes until you choose below.`,
    };

    return {
      title: t`Era`,
      isAboutTiming: true,
      warning: isTooFast && t`At ${hzLabel(displayHz)}, this display is too fast for it.`,
      facts: [
        ...hardwareFacts(draft).slice(0, 1),
        ...engineFacts(draft),
        ...driftFacts(host.model, draft),
      ],
      items: [
        dialItem(wording, among(ERA_CHOICES, eraLabel), era, (other) => (era = other)),
        ...(isTooFast ? [remedy] : []),
        use(t`Use ${eraLabel(era)}`, t`Any monitor check runs as you leave the menu.`),
        back(host),
      ],
    };
  });
}
