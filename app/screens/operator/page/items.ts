// Items that many pages have.
import type { RequestOf } from '../../../shell/effects.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings } from '../../../shell/setting-items.ts';
import { t, type UiText } from '../../../ui-text.ts';
import type { PagePicture } from './operator-view.ts';
import { operatorPage } from './page.ts';

export function back(host: Host, label = t`Back`, help = t`Returns to the page before.`): MenuItem {
  return { label, help, select: () => host.close() };
}

export function link(
  host: Host,
  label: UiText,
  opener: Opener,
  help: UiText,
  value?: UiText,
): MenuItem {
  return { label, value, help, select: () => host.open(opener) };
}

/** Does something and goes back. */
export function finishWith(host: Host, action: () => void): () => void {
  return () => {
    action();
    host.close();
  };
}

export function confirmPage(title: UiText, warning: UiText, action: () => void): Opener {
  return operatorPage((host) => ({
    title,
    warning,
    items: [
      back(host, t`No`),
      { label: t`Yes`, help: t`Goes ahead.`, select: finishWith(host, action) },
    ],
  }));
}

/** An item that asks before it acts. */
export function confirmed(
  host: Host,
  title: UiText,
  warning: UiText,
  action: () => void,
): MenuItem {
  return link(host, title, confirmPage(title, warning, action), t`${warning} It asks first.`);
}

export function picturePage(title: UiText, picture: PagePicture | null): Opener {
  return operatorPage(() => ({ title, picture }));
}

export function openFolderItem(
  host: Host,
  label: UiText,
  folder: RequestOf<'openFolder'>,
): MenuItem {
  return {
    label,
    help: t`Shows it in the system's file manager.`,
    select: () => host.run('openFolder', folder),
  };
}

/** The end of a path says the most about it. */
export function lastPartOf(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

export function makeSecretItem(
  host: Host,
  label: UiText,
  help: UiText,
  key: 'linkCode' | 'spiceApiPassword',
): MenuItem {
  const onAnswer = (secret: string): void => changeSettings(host, { [key]: secret });
  return {
    label,
    help,
    select: () =>
      host.ask('makeSecret', null, { onAnswer, onFailure: (cause) => host.warn(cause) }),
  };
}
