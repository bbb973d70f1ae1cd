import type { Settings } from '../model/settings/settings.ts';
import type { CardScreen, Screen } from './screens.ts';
import type { CabinetState } from './state.ts';

const masked = (secret: string): string => '*'.repeat(secret.length);

/** The Network page shows the link code and the server's address, which may hold a password. */
function shownSettings({ settings, lock }: CabinetState): Settings {
  const hidden = (name: 'operatorPin' | 'serverToken' | 'linkCode' | 'serverUrl'): string | null =>
    settings[name] && '****';
  return {
    ...settings,
    operatorPin: hidden('operatorPin'),
    serverToken: hidden('serverToken'),
    ...(!lock.isOpen && { linkCode: hidden('linkCode'), serverUrl: hidden('serverUrl') }),
  };
}

function withDigitsMasked<Entry extends Pick<CardScreen, 'digits' | 'chosen'>>(
  entry: Entry,
): Entry {
  return { ...entry, digits: masked(entry.digits), chosen: masked(entry.chosen) };
}

function shownScreen(screen: Screen): Screen {
  if (screen.name === 'pin' || screen.name === 'card') return withDigitsMasked(screen);
  if (screen.name !== 'text' || screen.purpose.kind !== 'card-name') return screen;
  return { ...screen, purpose: { ...screen.purpose, from: withDigitsMasked(screen.purpose.from) } };
}

/** The changed fields as the renderer may have them. It handles strangers' pictures and videos. */
export function withoutSecrets(
  changes: Partial<CabinetState>,
  state: CabinetState,
  before: CabinetState,
): Partial<CabinetState> {
  const hasNewSettings = changes.settings !== undefined || state.lock.isOpen !== before.lock.isOpen;
  return {
    ...changes,
    ...(hasNewSettings && { settings: shownSettings(state) }),
    ...(changes.screen && { screen: shownScreen(changes.screen) }),
  };
}
