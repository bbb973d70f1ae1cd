import type { Listing } from '../../../model/machine.ts';
import { ongoing } from '../../../shell/effects.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { back } from './items.ts';
import { operatorPage } from './page.ts';

export interface Browsing {
  readonly title: string;
  /** Of the files that are listed. */
  readonly endings: readonly string[];
  /** It gets the choice once the chooser has closed. */
  onFile?(path: string): void;
  onFolder?(path: string): void;
}

/** A file chooser that works from the cabinet's buttons. It opens where it was last left. */
export function browsePage(browsing: Browsing, listing: Listing | null = null): Opener {
  const { title, endings } = browsing;
  return operatorPage((host) => {
    const onAnswer = (listed: Listing): void => host.replace(browsePage(browsing, listed));
    if (!listing) {
      return {
        title,
        items: [back(host)],
        ongoing: [ongoing('listFolder', '', { path: null, endings }, { onAnswer })],
      };
    }

    const choice = (label: string, path: string, handler: 'onFile' | 'onFolder'): MenuItem => ({
      label,
      help: path,
      select() {
        host.close();
        browsing[handler]?.(path);
      },
    });
    const entries = listing.entries.map(({ name, path, isFolder }): MenuItem => {
      if (!isFolder) return choice(name, path, 'onFile');
      const select = (): unknown =>
        host.ask(
          'listFolder',
          { path, endings },
          { onAnswer, onFailure: (cause) => host.warn(cause) },
        );
      return { label: name, value: 'Folder', help: path, select };
    });
    const here = browsing.onFolder ? [choice('This folder', listing.path, 'onFolder')] : [];
    return { title, facts: [['In', listing.path]], items: [...here, ...entries, back(host)] };
  });
}
