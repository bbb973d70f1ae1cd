import { SLIDERS, TURNTABLE_INPUTS } from '../../../devices/input/cabinet-input.ts';
import { isChordHeld, isPressOf } from '../../../devices/input/controls.ts';
import { LAMPS, type Lamp } from '../../../devices/lamps/lamps.ts';
import type { Part } from '../../../devices/mapping/edit-layout.ts';
import { isEmpty } from '../../../devices/mapping/layout.ts';
import { partLabel } from '../../../devices/mapping/part-labels.ts';
import { isAmong } from '../../../is-among.ts';
import { devicesOf } from '../../../model/devices.ts';
import type { Model } from '../../../model/model.ts';
import { SLIDER_SETTINGS } from '../../../model/settings/cabinet-settings.ts';
import { ON_OR_OFF } from '../../../model/settings/declaration.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import type { InputValue } from '../../../rules/play/input-log.ts';
import { dialItem, type MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { cabinetPicture } from '../mapping/cabinet-picture.ts';
import { useLabel } from '../mapping/device-page.ts';
import { back, link } from '../page/items.ts';
import type { PartLook } from '../page/operator-view.ts';
import { BACK_HINT, operatorPage } from '../page/page.ts';
import { spicePage, stripsPage } from './accessory-pages.ts';

const TICKER_TEST = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 !'()*+-./=?";
const TURNS = { [-1]: t`Anticlockwise`, 0: t`Still`, 1: t`Clockwise` };

function controllerFacts(model: Model): Fact[] {
  const inUse = devicesOf(model).filter(
    ({ link: kind, layout }) => kind !== 'keyboard' && !isEmpty(layout),
  );
  return inUse.length > 0
    ? inUse.map((device) => [useLabel(device), device.name])
    : [[t`Controllers`, t`None in use`]];
}

export const ioPage = operatorPage((host) => ({
  title: t`I/O check`,
  facts: controllerFacts(host.model),
  items: [
    link(host, t`Inputs`, inputsPage(), t`Shows every key, button, turntable and slider live.`),
    link(host, t`Lamps`, lampsPage(), t`Lights each lamp by hand, and runs through the ticker.`),
    link(host, t`LED strips`, stripsPage, t`Strips on WLED controllers: their roles, and a test.`),
    link(host, 'SpiceAPI', spicePage, t`For companion apps and lighting programs.`),
    link(host, t`Sliders`, slidersPage, t`What each of the five sliders sets.`),
    back(host),
  ],
}));

/** Every control is under test here, so only a long hold or the keyboard's Escape leaves. */
function inputsPage(): Opener {
  const values = new Map<string, InputValue>();
  return operatorPage((host) => {
    const lookOf = (part: Part): PartLook => {
      if (isAmong(SLIDERS, part)) return { position: host.model.sliders[part] };
      const value = values.get(part) ?? 0;
      return {
        tone: value === 0 ? undefined : 'lit',
        text: isAmong(TURNTABLE_INPUTS, part) ? TURNS[value] : undefined,
      };
    };
    return {
      title: t`Inputs`,
      picture: cabinetPicture(lookOf),
      hints: [{ ...BACK_HINT, control: { button: 'START + EFFECT' }, keyboard: t`hold, or Esc` }],
      takeGesture(gesture) {
        values.set(gesture.input, gesture.value);
        const isTestHeld = gesture.kind === 'hold' && gesture.input === 'test';
        if (isChordHeld(gesture) || isTestHeld || isPressOf(gesture, 'back')) host.close();
        return true;
      },
    };
  });
}

function lampsPage(): Opener {
  let lit: readonly Lamp[] = [];
  const lampItem = (label: UiText, lamps: readonly Lamp[]): MenuItem =>
    dialItem(
      { label, help: t`On this page, lamps do not follow their keys.` },
      ON_OR_OFF,
      lamps.every((lamp) => lit.includes(lamp)),
      (isOn) => {
        lit = [...lit.filter((lamp) => !lamps.includes(lamp)), ...(isOn ? lamps : [])];
      },
    );

  return operatorPage((host) => ({
    title: t`Lamps`,
    ticker: TICKER_TEST,
    picture: { kind: 'ticker' },
    traits: { lights: { byHand: lit } },
    facts: controllerFacts(host.model),
    items: [
      lampItem(t`All lamps`, LAMPS),
      ...LAMPS.map((lamp) => lampItem(partLabel(lamp), [lamp])),
      back(host),
    ],
  }));
}

const slidersPage = operatorPage((host) => ({
  title: t`Sliders`,
  facts: SLIDERS.map((slider) => [
    partLabel(slider),
    host.model.sliders[slider]?.toString() ?? t`Not heard of`,
  ]),
  items: [...settingItems(host, SLIDER_SETTINGS), back(host)],
}));
