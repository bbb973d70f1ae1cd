// Items that many pages have.
import type { RequestOf } from '../../../shell/effects.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings } from '../../../shell/setting-items.ts';
import type { PagePicture } from './operator-view.ts';
import { operatorPage } from './page.ts';

export function back(host: Host, label = 'Back', help = 'Returns to the page before.'): MenuItem {
  return { label, help, select: () => host.close() };
}

export function link(
  host: Host,
  label: string,
  opener: Opener,
  help: string,
  value?: string,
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

export function confirmPage(title: string, warning: string, action: () => void): Opener {
  return operatorPage((host) => ({
    title,
    warning,
    items: [
      back(host, 'No'),
      { label: 'Yes', help: 'Goes ahead.', select: finishWith(host, action) },
    ],
  }));
}

/** An item that asks before it acts. */
export function confirmed(
  host: Host,
  title: string,
  warning: string,
  action: () => void,
): MenuItem {
  return link(host, title, confirmPage(title, warning, action), `${warning} It asks first.`);
}

export function picturePage(title: string, picture: PagePicture | null): Opener {
  return operatorPage(() => ({ title, picture }));
}

export function openFolderItem(
  host: Host,
  label: string,
  folder: RequestOf<'openFolder'>,
): MenuItem {
  return {
    label,
    help: "Shows it in the system's file manager.",
    select: () => host.run('openFolder', folder),
  };
}

/** The end of a path says the most about it. */
export function lastPartOf(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

export function makeSecretItem(
  host: Host,
  label: string,
  help: string,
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
