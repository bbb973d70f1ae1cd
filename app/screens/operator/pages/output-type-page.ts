import { among } from '../../../model/settings/declaration.ts';
import type { Settings } from '../../../model/settings/settings.ts';
import { eraLabel, OUTPUT_TYPE_LABELS } from '../../../rules/labels/labels.ts';
import { ERAS } from '../../../rules/timing/eras.ts';
import { eraOf, isCorrected, refreshModeOf } from '../../../rules/timing/timing-choice.ts';
import { dialItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { changeSettings } from '../../../shell/setting-items.ts';
import { joined, t, type UiText } from '../../../ui-text.ts';
import { back, finishWith } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';
import { driftFacts, isDisplayTooFast } from './display-facts.ts';

const VERSIONS = ERAS.filter((era) => era.hasOutputTypeOption).map((era) => era.version);
/** For an operator who is looking for Output Type, in an era that has none. */
const USUAL_VERSION = 16;
const CHOICES = ['s-video', 'vga', 'auto'] as const;

export function whyNoOutputType(settings: Settings): UiText | false {
  const era = eraOf(settings);
  if (!era) return t`Modern timing follows the sound and assumes no display rate.`;
  if (era.hasOutputTypeOption)
    return isCorrected(settings) && t`"Correct to measured rate" is on, and wins over it.`;
  return {
    fixed: t`Version ${era.version} always assumes the same rate.`,
    'output-type': t`Version ${era.version} goes by its monitor check alone.`,
    measured: t`Version ${era.version} measures the display and uses that rate.`,
  }[era.frameTime.kind];
}

/** One choice sets Output Type and all that it takes to have an effect. */
export function outputTypePage({ era }: Settings): Opener {
  let version = VERSIONS.find((each) => each === era) ?? USUAL_VERSION;

  return operatorPage((host, cursor) => {
    const { settings } = host.model;
    const reason = whyNoOutputType(settings);
    const inVersion = { ...settings, era: version, correctToMeasuredRate: false };
    const isTooFast = isDisplayTooFast(host.model, inVersion);
    const draftOf = (outputType: Settings['outputType']): Settings => ({
      ...inVersion,
      outputType,
      emulatedHz: isTooFast ? refreshModeOf(inVersion) : settings.emulatedHz,
    });
    const items = CHOICES.map((outputType) => ({
      label: OUTPUT_TYPE_LABELS[outputType],
      value:
        !reason && version === settings.era && outputType === settings.outputType
          ? t`In use`
          : undefined,
      help:
        outputType === 'auto'
          ? t`Plays as version ${version}, at the rate that its monitor check finds.`
          : t`Plays as version ${version}, forced to this rate.`,
      select: finishWith(host, () => changeSettings(host, draftOf(outputType))),
    }));
    const wording = { label: t`Era`, help: t`Only versions 15 to 19 have an Output Type.` };

    return {
      title: t`Output Type`,
      isAboutTiming: true,
      warning:
        reason &&
        joined(
          [
            t`It has no effect now.`,
            reason,
            isTooFast
              ? t`A choice here uses version ${version}, on an emulated 60 Hz display.`
              : t`A choice here uses version ${version}.`,
          ],
          ' ',
        ),
      facts: driftFacts(host.model, draftOf(CHOICES[cursor] ?? settings.outputType)),
      items: [
        ...items,
        dialItem(wording, among(VERSIONS, eraLabel), version, (other) => (version = other)),
        back(host),
      ],
    };
  });
}
