import type { Listing } from '../../../model/machine.ts';
import { ADDRESS } from '../../../model/settings/declaration.ts';
import { ongoing } from '../../../shell/effects.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { askForText } from '../../../shell/text-entry.ts';
import { t, tAs, type UiText } from '../../../ui-text.ts';
import { back } from './items.ts';
import { operatorPage } from './page.ts';

const PATH = { longest: ADDRESS.longest, characters: `${ADDRESS.characters} \\` };

export interface Browsing {
  readonly title: UiText;
  /** Of the files that are listed. */
  readonly endings: readonly string[];
  /** It gets the choice once the chooser has closed. */
  onFile?(path: string): void;
  onFolder?(path: string): void;
}

/** A file chooser that works from the cabinet's buttons. It opens with the drives, and where it was last left. */
export function browsePage(browsing: Browsing, listing: Listing | null = null): Opener {
  const { title, endings } = browsing;
  return operatorPage((host) => {
    const onAnswer = (listed: Listing): void => host.replace(browsePage(browsing, listed));
    if (!listing) {
      return {
        title,
        traits: { needsCabinet: true },
        items: [back(host)],
        ongoing: [ongoing('listFolder', '', { path: null, endings }, { onAnswer })],
      };
    }

    const choice = (label: UiText, path: string, handler: 'onFile' | 'onFolder'): MenuItem => ({
      label,
      help: path,
      select() {
        host.close();
        browsing[handler]?.(path);
      },
    });
    const enter = (path: string): unknown =>
      host.ask(
        'listFolder',
        { path, endings },
        { onAnswer, onFailure: (cause) => host.warn(cause) },
      );
    const folder = (label: UiText, path: string, value: UiText): MenuItem => ({
      label,
      value,
      help: path,
      select: () => enter(path),
    });
    const entries = listing.entries.map(({ name, path, isFolder }) =>
      isFolder ? folder(name, path, t`Folder`) : choice(name, path, 'onFile'),
    );
    const places =
      listing.places?.map(({ name, path }) => folder(name, path, tAs('folder')`Place`)) ?? [];
    const typed = {
      label: t`Type a path`,
      help: t`Of a folder, or of a file.`,
      select: () => askForText(host, { title: t`Path`, ...PATH }, enter),
    };
    const here = browsing.onFolder ? [choice(t`This folder`, listing.path, 'onFolder')] : [];
    return {
      title,
      facts: [[t`In`, listing.path]],
      items: [...places, ...here, typed, ...entries, back(host)],
    };
  });
}
