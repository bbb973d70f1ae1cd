import { engineFacts, hardwareFacts } from '../../model/era-facts.ts';
import { eraLabel, type Fact } from '../../rules/labels/labels.ts';
import { OPERATOR_HINT } from '../../shell/hints.ts';
import type { Host, Screen } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';

/** Long enough to read which hardware an era comes up with. */
const ERA_SECONDS = 3;
/** A first launch waits for the scan or, if that is longer than this, for its first songs. */
const SCAN_SECONDS = 3;
/** A disk that does not answer must not keep the cabinet from opening. */
const LONGEST_SECONDS = 60;

export interface BootView {
  readonly name: 'boot';
  readonly era: UiText;
  readonly facts: readonly Fact[];
}

export function bootScreen(host: Host): Screen {
  let shownUs: number | null = null;

  function isReady(shownSeconds: number): boolean {
    const { roster, singlePlay, library, settings } = host.model;
    const isSettled = library.scan === null || shownSeconds >= SCAN_SECONDS;
    const hasSongs = library.hasScanned || (Boolean(library.songCount) && isSettled);
    const isRead = settings.era === 'modern' || shownSeconds >= ERA_SECONDS;
    return roster !== null && (singlePlay !== null || hasSongs) && isRead;
  }

  return {
    timeLimit: () => ({ seconds: LONGEST_SECONDS, onTimeUp: () => host.close() }),
    hints: () => (host.model.singlePlay ? [] : [OPERATOR_HINT]),
    traits: () => ({ allowsOperator: true }),
    view(): BootView {
      const { settings, library, singlePlay } = host.model;
      const songs: Fact[] = singlePlay
        ? []
        : [[t`Songs`, library.songCount ? String(library.songCount) : t`Reading...`]];
      return {
        name: 'boot',
        era: eraLabel(settings.era),
        facts: [...hardwareFacts(settings), ...engineFacts(settings), ...songs],
      };
    },
    onUpdate() {
      if (host.model.machine.gpu === null) return;
      shownUs ??= host.nowUs;
      if (isReady((host.nowUs - shownUs) / 1e6)) host.close();
    },
  };
}
