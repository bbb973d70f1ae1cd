import type { LibraryStatus } from '../../cabinet/state.ts';
import { MOST_COURSES } from '../../model/library/lists.ts';
import { listOf } from '../../select/picking.ts';
import {
  BACK,
  confirmed,
  link,
  onlyIf,
  type Fact,
  type MenuItem,
  type PageBuilder,
} from '../menu.ts';
import { browse } from './browse-page.ts';

export function scanLabel({ scan }: LibraryStatus): string | null {
  return scan && `Scanning ${scan.done} of ${scan.found}`;
}

export const libraryPage: PageBuilder = ({ library, lists }) => {
  const { summary, scan } = library;
  const countOf = (count = 0): string => String(count);
  return {
    title: 'Library',
    facts: [
      ['Charts', countOf(summary?.chartCount)],
      ['Scan', scanLabel(library) ?? 'Not running'],
    ],
    items: [
      link('Song folders', 'sources', 'Adds a folder or a zip of songs.'),
      {
        label: scan ? 'Stop the scan' : 'Scan again',
        help: scan ? 'What it has found stays.' : 'Looks for what has changed, as each start does.',
        select: { effect: { kind: scan ? 'stop-scan' : 'scan' } },
      },
      link('Failed charts', 'failures', 'Each with its cause.', countOf(summary?.failureCount)),
      link(
        'Tables',
        'tables',
        'Difficulty tables, and their courses.',
        countOf(summary?.tables.length),
      ),
      link('Courses', 'courses', 'Courses of your own.', countOf(lists.courses.length)),
      BACK,
    ],
  };
};

/** The end of a path says the most about it. */
function lastPartOf(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

export const sourcesPage: PageBuilder = ({ library }, { cursor }) => {
  const sources = library.summary?.sources ?? [];
  const path = sources[cursor - 1]?.path;
  return {
    title: 'Song folders',
    facts: path === undefined ? [] : [['Path', path]],
    items: [
      browse('Add a folder or zip', 'songs', 'Or drop one on the window.'),
      ...sources.map(({ path, isAdded, isReachable }): MenuItem => {
        const shown = { label: lastPartOf(path), value: isReachable ? '' : 'Not there' };
        if (!isAdded) return { ...shown, help: 'This one is built in, or was given with --songs.' };
        const removal = confirmed(`Remove ${shown.label}`, 'Its files and your scores stay.', {
          effect: { kind: 'remove-source', path },
        });
        return { ...removal, ...shown, help: 'Takes it out of the library.' };
      }),
      BACK,
    ],
  };
};

export const failuresPage: PageBuilder = ({ library: { summary } }, { cursor }) => {
  const { failures = [], failureCount = 0 } = summary ?? {};
  const chosen = failures[cursor];
  const isCut = failureCount > failures.length;
  return {
    title: 'Failed charts',
    warning: isCut ? `The first ${failures.length}. "vblank scan" lists them all.` : undefined,
    facts: chosen && [
      ['Cause', chosen.error],
      ['File', chosen.file],
    ],
    items: [
      ...failures.map(({ file }) => ({
        label: lastPartOf(file),
        help: 'It is read again once the file has changed.',
      })),
      BACK,
    ],
  };
};

export const tablesPage: PageBuilder = ({ library }) => ({
  title: 'Tables',
  items: [
    {
      label: 'Add from an address',
      help: "The table's web page, or its header. It is kept for use offline.",
      select: { open: { kind: 'text', purpose: 'table-url' } },
    },
    browse('Add from a file', 'table', "The table's header or page, with its data beside it."),
    ...(library.summary?.tables ?? []).map(({ id, name, chartCount, missingCount }) => ({
      label: name,
      value: `${chartCount - missingCount} of ${chartCount}`,
      help: 'So many of its charts are in the library.',
      select: { screen: { subject: id }, go: 'table' as const },
    })),
    BACK,
  ],
});

export const tablePage: PageBuilder = ({ library }, { subject }) => {
  const table = library.summary?.tables.find(({ id }) => id === subject);
  if (!table) return { title: 'Table', items: [BACK] };

  const { id, name, source, chartCount, missingCount } = table;
  return {
    title: 'Table',
    facts: [
      ['Name', name],
      ['From', source],
      ['Charts', String(chartCount)],
      ['Missing', String(missingCount)],
    ],
    items: [
      {
        label: 'Bring up to date',
        help: 'Reads it again from where it came.',
        select: { effect: { kind: 'add-table', source } },
      },
      {
        label: 'Remove',
        help: 'Its songs and your scores stay.',
        select: { effect: { kind: 'remove-table', id }, go: 'back' },
      },
      BACK,
    ],
  };
};

export const coursesPage: PageBuilder = ({ lists }) => ({
  title: 'Courses',
  items: [
    onlyIf(
      lists.courses.length < MOST_COURSES,
      {
        label: 'New course',
        help: 'Asks for its name.',
        select: { open: { kind: 'text', purpose: 'new-course' } },
      },
      `There can be ${MOST_COURSES}.`,
    ),
    ...lists.courses.map(({ name, charts }, index) => ({
      label: name,
      value: `${charts.length} stages`,
      help: 'Its charts are played in a row, on one gauge.',
      select: { screen: { subject: index }, go: 'course' as const },
    })),
    BACK,
  ],
});

export const coursePage: PageBuilder = ({ lists }, { subject }) => {
  const { name, charts } = listOf(lists, subject);
  return {
    title: 'Course',
    facts: [['Name', name], ...charts.map(({ title }, at): Fact => [String(at + 1), title])],
    items: [
      {
        label: 'Pick the charts',
        help: 'In the order in which they are played.',
        select: { open: { kind: 'picking', list: subject } },
      },
      {
        label: 'Delete',
        help: 'Until you leave the operator menu, this can still be undone.',
        select: { lists: { ...lists, courses: lists.courses.toSpliced(subject, 1) }, go: 'back' },
      },
      BACK,
    ],
  };
};
