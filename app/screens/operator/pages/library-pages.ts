import { listOf, MOST_COURSES } from '../../../model/library/lists.ts';
import { ARCHIVE_ENDINGS, scanLabel, type SongSource } from '../../../model/library/status.ts';
import { withFacts } from '../../../model/model.ts';
import { LETTERS } from '../../../model/settings/declaration.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { askForText } from '../../../shell/text-entry.ts';
import { pickerScreen } from '../../select/picker.ts';
import { browsePage } from '../page/browse-page.ts';
import { back, confirmPage, finishWith, lastPartOf, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';
import { tablesPage } from './table-pages.ts';

export const libraryPage = operatorPage((host) => {
  const { library, lists } = host.model;
  const { summary, scan } = library;
  const countOf = (count = 0): string => String(count);
  return {
    title: 'Library',
    facts: [
      ['Charts', countOf(summary?.chartCount)],
      ['Scan', scanLabel(library) ?? 'Not running'],
    ],
    items: [
      link(host, 'Song folders', sourcesPage, 'Adds a folder of songs, or a zip, 7z or RAR.'),
      {
        label: scan ? 'Stop the scan' : 'Scan again',
        help: scan ? 'What it has found stays.' : 'Looks for what has changed, as each start does.',
        select: () => host.run(scan ? 'stopScan' : 'scan', null),
      },
      link(
        host,
        'Failed charts',
        failuresPage,
        'Each with its cause.',
        countOf(summary?.failureCount),
      ),
      link(
        host,
        'Tables',
        tablesPage,
        'Difficulty tables, and their courses.',
        countOf(summary?.tables.length),
      ),
      link(host, 'Courses', coursesPage, 'Courses of your own.', countOf(lists.courses.length)),
      back(host),
    ],
  };
});

export function addSongsItem(host: Host): MenuItem {
  const add = (path: string): void => host.run('addSongs', { path });
  const chooser = browsePage({
    title: 'Add songs',
    endings: ARCHIVE_ENDINGS,
    onFolder: add,
    onFile: add,
  });
  return link(host, 'Add a folder or zip', chooser, 'Or drop one on the window.');
}

/** Folders of one name are told apart by the folders that they are in. */
function labelsOfSources(sources: readonly SongSource[]): string[] {
  // The last two that nobody added are ours: see `songFolders`.
  const [builtIn, unpacked] = sources.filter(({ isAdded }) => !isAdded).slice(-2);
  const others = sources.filter((each) => each !== builtIn && each !== unpacked);
  const endOf = (path: string, count: number): string =>
    path.split(/[/\\]/).filter(Boolean).slice(-count).join('/');

  return sources.map((source) => {
    if (source === builtIn) return "Vblank's own songs";
    if (source === unpacked) return 'Unpacked and downloaded';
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
    title: 'Song folders',
    facts: chosen && [['Path', chosen.path]],
    items: [
      addSongsItem(host),
      ...sources.map(({ path, isAdded, isReachable }, at) => {
        const label = labels[at] ?? path;
        const removal = confirmPage(`Remove ${label}`, 'Its files and your scores stay.', () =>
          host.run('removeSource', { path }),
        );
        const item = link(
          host,
          label,
          removal,
          'Takes it out of the library.',
          isReachable ? '' : 'Not there',
        );
        return unless(
          !isAdded && 'This one is built in, or was given with --songs.',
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
    title: 'Failed charts',
    warning:
      failureCount > failures.length &&
      `The first ${failures.length}. "vblank scan" lists them all.`,
    facts: chosen && [
      ['Cause', chosen.error],
      ['File', chosen.file],
    ],
    items: [
      ...failures.map(({ file, error }) => ({
        label: lastPartOf(file),
        help: host.isRemote ? error : 'It is read again once the file has changed.',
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
    title: 'Courses',
    items: [
      unless(courses.length >= MOST_COURSES && `There can be ${MOST_COURSES}.`, {
        label: 'New course',
        help: 'Asks for its name.',
        select: () =>
          askForText(
            host,
            { title: 'New course', longest: 30, characters: `${LETTERS} .-!?` },
            add,
          ),
      }),
      ...courses.map(({ name, charts }, index) =>
        link(
          host,
          name,
          coursePage(index),
          'Its charts are played in a row, on one gauge.',
          `${charts.length} stages`,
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
    return {
      title: 'Course',
      facts: [['Name', name], ...charts.map(({ title }, at): Fact => [String(at + 1), title])],
      items: [
        link(
          host,
          'Pick the charts',
          pickerScreen(index),
          'In the order in which they are played.',
        ),
        {
          label: 'Delete',
          help: 'Until you leave the operator menu, this can still be undone.',
          select: finishWith(
            host,
            () =>
              (host.model = withFacts(host.model, 'lists', {
                courses: lists.courses.toSpliced(index, 1),
              })),
          ),
        },
        back(host),
      ],
    };
  });
}
