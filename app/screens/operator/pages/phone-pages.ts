import { MOST_PHONES, type PairedPhone } from '../../../model/phones.ts';
import { PHONE_SETTINGS } from '../../../model/settings/accessory-settings.ts';
import { among } from '../../../model/settings/declaration.ts';
import { ongoing } from '../../../shell/effects.ts';
import { dialItem, unless, type MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { t } from '../../../ui-text.ts';
import { back, confirmed, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

const PAIRING_SECONDS = 120;

export const phonesPage = operatorPage((host) => {
  const { settings, machine, phones } = host.model;
  const remove = (phone: PairedPhone): MenuItem =>
    confirmed(
      host,
      t`Remove ${phone.name}`,
      t`It is cut off at once.`,
      () =>
        (host.model = {
          ...host.model,
          phones: host.model.phones.filter(({ id }) => id !== phone.id),
        }),
    );
  return {
    title: t`Phones`,
    warning: machine.phoneProblem,
    items: [
      ...settingItems(host, PHONE_SETTINGS),
      unless(
        (!settings.isPhoneOn && t`Turn Phone access on first.`) ||
          (phones.length >= MOST_PHONES && t`There can be ${MOST_PHONES}.`),
        link(host, t`Pair a phone`, pairingPage(), t`Shows a QR code, which works once.`),
      ),
      ...phones.map(remove),
      back(host),
    ],
  };
});

/** The code counts only while it shows. */
function pairingPage(): Opener {
  return (outer) => {
    let urls: readonly string[] = [];
    let shown = 0;
    const onAnswer = (name: string): void => {
      outer.warn(t`${name} is paired.`);
      outer.close();
    };

    return operatorPage((host) => {
      const url = urls[shown];
      const network = { label: t`Network`, help: t`The phone has to be on the same one.` };
      const hostOf = (at: number): string => urls[at]?.split('/')[2] ?? '';
      return {
        title: t`Pair a phone`,
        seconds: PAIRING_SECONDS,
        traits: { needsCabinet: true },
        ongoing: [ongoing('offerPairing', '', null, { onNews: (news) => (urls = news), onAnswer })],
        warning: host.model.machine.phoneProblem,
        picture: url === undefined ? null : { kind: 'qr-code', text: url },
        items: [
          back(
            host,
            t`Cancel`,
            t`Point the phone's camera at the code, and let nobody else see it.`,
          ),
          ...(urls.length > 1
            ? [dialItem(network, among([...urls.keys()], hostOf), shown, (at) => (shown = at))]
            : []),
        ],
      };
    })(outer);
  };
}
