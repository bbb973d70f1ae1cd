import { isGoOn, isPressOf } from '../../devices/input/controls.ts';
import {
  listOf,
  MOST_COURSE_CHARTS,
  MOST_EVENT_CHARTS,
  withList,
  type ListId,
} from '../../model/library/lists.ts';
import type { ChartEntry } from '../../model/library/song.ts';
import { newWheel } from '../../model/library/wheel-state.ts';
import { wholeLibraryQuery } from '../../model/wheel-query.ts';
import { chartLabel } from '../../rules/labels/labels.ts';
import { hint } from '../../shell/hints.ts';
import type { Opener } from '../../shell/screen.ts';
import { t } from '../../ui-text.ts';
import { browserView, wheelHints, type SelectView } from './select-view.ts';
import { WheelBrowser } from './wheel-browser.ts';

const DONE_HINT = hint({ button: 'EFFECT' }, '{effect}', t`Done`);

/** The operator chooses the charts of an event or a course on the players' own wheel. */
export function pickerScreen(list: ListId): Opener {
  return (host) => {
    const browser = new WheelBrowser(host, newWheel(), wholeLibraryQuery);
    const most = list === 'event' ? MOST_EVENT_CHARTS : MOST_COURSE_CHARTS;

    /** Adds a chart to the end of the list or, if it is there already, takes it off. */
    function pick({ sha256, info }: ChartEntry): void {
      const { charts } = listOf(host.model.lists, list);
      const others = charts.filter((chart) => chart.sha256 !== sha256);
      if (others.length >= most) return host.notify(t`This list holds ${most} charts.`);

      const changed =
        others.length < charts.length ? others : [...charts, { sha256, title: chartLabel(info) }];
      host.model = { ...host.model, lists: withList(host.model.lists, list, changed) };
    }

    return {
      timeLimit: () => ({ seconds: null, onTimeUp: () => host.close() }),
      view(): SelectView {
        const { name, charts } = listOf(host.model.lists, list);
        const header = {
          heading: list === 'event' ? t`Event songs` : name,
          flag: t`${charts.length} picked`,
          tags: [],
          options: [],
          showsTicker: false,
        };
        return {
          ...browserView(browser, host.model.library, charts),
          ...header,
          link: null,
          panels: [],
        };
      },
      hints: () => [...wheelHints(browser, t`Add or take off`), DONE_HINT],
      sharedTraits: () => browser.sharedTraits,
      ongoing: () => browser.ongoing(),
      onUpdate: () => browser.refill(),
      onScroll: (rows) => browser.scroll(rows),
      onGesture(gesture): void {
        if (isPressOf(gesture, 'effect')) {
          host.cue('change');
          return host.close();
        }
        if (!isGoOn(gesture)) return browser.onGesture(gesture);
        const chosen = browser.enter();
        if (chosen && 'sha256' in chosen) pick(chosen);
      },
    };
  };
}
