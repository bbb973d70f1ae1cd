import { listOf, MOST_COURSES } from '../../../model/library/lists.ts';
import { ARCHIVE_ENDINGS, scanLabel, type SongSource } from '../../../model/library/status.ts';
import { withFacts } from '../../../model/model.ts';
import { LETTERS } from '../../../model/settings/declaration.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { askForText } from '../../../shell/text-entry.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { pickerScreen } from '../../select/picker.ts';
import { browsePage } from '../page/browse-page.ts';
import { back, confirmed, confirmPage, finishWith, lastPartOf, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';
import { tablesPage } from './table-pages.ts';

export const libraryPage = operatorPage((host) => {
  const { library, lists } = host.model;
  const { summary, scan } = library;
  const countOf = (count = 0): string => String(count);
  return {
    title: t`Library`,
    facts: [
      [t`Charts`, countOf(summary?.chartCount)],
      [t`Scan`, scanLabel(library) ?? t`Not running`],
    ],
    items: [
      link(host, t`Song folders`, sourcesPage, t`Adds a folder of songs, or a zip, 7z or RAR.`),
      {
        label: scan ? t`Stop the scan` : t`Scan again`,
        help: scan
          ? t`What it has found stays.`
          : t`Looks for what has changed, as each start does.`,
        select: () => host.run(scan ? 'stopScan' : 'scan', null),
      },
      link(
        host,
        t`Failed charts`,
        failuresPage,
        t`Each with its cause.`,
        countOf(summary?.failureCount),
      ),
      link(
        host,
        t`Tables`,
        tablesPage,
        t`Difficulty tables, and their courses.`,
        countOf(summary?.tables.length),
      ),
      link(host, t`Courses`, coursesPage, t`Courses of your own.`, countOf(lists.courses.length)),
      back(host),
    ],
  };
});

export function addSongsItem(host: Host): MenuItem {
  const add = (path: string): void => host.run('addSongs', { path });
  const chooser = browsePage({
    title: t`Add songs`,
    endings: ARCHIVE_ENDINGS,
    onFolder: add,
    onFile: add,
  });
  return link(host, t`Add a folder or zip`, chooser, t`Or drop one on the window.`);
}

/** Folders of one name are told apart by the folders that they are in. */
function labelsOfSources(sources: readonly SongSource[]): UiText[] {
  // The last two that nobody added are ours: see `songFolders`.
  const [builtIn, unpacked] = sources.filter(({ isAdded }) => !isAdded).slice(-2);
  const others = sources.filter((each) => each !== builtIn && each !== unpacked);
  const endOf = (path: string, count: number): string =>
    path.split(/[/\\]/).filter(Boolean).slice(-count).join('/');

  return sources.map((source) => {
    if (source === builtIn) return t`Vblank's own songs`;
    if (source === unpacked) return t`Unpacked and downloaded`;
    const isShared = (count: number): boolean =>
      others.some(
        (each) => each !== source && endOf(each.path, count) === endOf(source.path, count),
      );
    return (
      endOf(source.path, [1, 2, 3].find((count) => !isShared(count)) ?? Infinity) || source.path
    );
  });
}

const sourcesPage = operatorPage((host, cursor) => {
  const sources = host.model.library.summary?.sources ?? [];
  const chosen = sources[cursor - 1];
  const labels = labelsOfSources(sources);
  return {
    title: t`Song folders`,
    facts: chosen && [[t`Path`, chosen.path]],
    items: [
      addSongsItem(host),
      ...sources.map(({ path, isAdded, isReachable }, at) => {
        const label = labels[at] ?? path;
        const removal = confirmPage(t`Remove ${label}`, t`Its files and your scores stay.`, () =>
          host.run('removeSource', { path }),
        );
        const item = link(
          host,
          label,
          removal,
          t`Takes it out of the library.`,
          isReachable ? '' : t`Not there`,
        );
        return unless(
          !isAdded && t`This one is built in, or was given with --songs.`,
          item,
          item.value,
        );
      }),
      back(host),
    ],
  };
});

const failuresPage = operatorPage((host, cursor) => {
  const { failures = [], failureCount = 0 } = host.model.library.summary ?? {};
  const chosen = failures[cursor];
  return {
    title: t`Failed charts`,
    warning:
      failureCount > failures.length &&
      t`The first ${failures.length}. "vblank scan" lists them all.`,
    facts: chosen && [
      [t`Cause`, chosen.error],
      [t`File`, chosen.file],
    ],
    items: [
      ...failures.map(({ file, error }) => ({
        label: lastPartOf(file),
        help: host.isRemote ? error : t`It is read again once the file has changed.`,
      })),
      back(host),
    ],
  };
});

const coursesPage = operatorPage((host) => {
  const { courses } = host.model.lists;
  const add = (name: string): unknown =>
    (host.model = withFacts(host.model, 'lists', { courses: [...courses, { name, charts: [] }] }));
  return {
    title: t`Courses`,
    items: [
      unless(courses.length >= MOST_COURSES && t`There can be ${MOST_COURSES}.`, {
        label: t`New course`,
        help: t`Asks for its name.`,
        select: () =>
          askForText(
            host,
            { title: t`New course`, longest: 30, characters: `${LETTERS} .-!?` },
            add,
          ),
      }),
      ...courses.map(({ name, charts }, index) =>
        link(
          host,
          name,
          coursePage(index),
          t`Its charts are played in a row, on one gauge.`,
          t`${charts.length} stages`,
        ),
      ),
      back(host),
    ],
  };
});

function coursePage(index: number): Opener {
  return operatorPage((host) => {
    const { lists } = host.model;
    const { name, charts } = listOf(lists, index);
    const remove = finishWith(host, () => {
      const courses = host.model.lists.courses.filter((each) => each !== lists.courses[index]);
      host.model = withFacts(host.model, 'lists', { courses });
    });
    return {
      title: t`Course`,
      facts: [[t`Name`, name], ...charts.map(({ title }, at): Fact => [String(at + 1), title])],
      items: [
        link(
          host,
          t`Pick the charts`,
          pickerScreen(index),
          t`In the order in which they are played.`,
        ),
        confirmed(host, t`Delete ${name}`, t`Its charts stay in the library.`, remove),
        back(host),
      ],
    };
  });
}
