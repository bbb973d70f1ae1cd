import type { Shelf } from '../../../app/model/library/wheel.ts';
import { t, type UiText } from '../../../app/ui-text.ts';
import { storedTables } from '../tables/stored-tables.ts';
import { condition, hasWords } from './conditions.ts';
import { listCourses } from './course-shelf.ts';
import { listDirectory, listSources } from './directory-shelves.ts';
import { folderRow, listingOf, type Browsing, type Listing } from './listing.ts';
import { listFavourites, listLamp, listLamps, listNextLamp, listRecent } from './player-shelves.ts';
import { songListing } from './song-listing.ts';
import { listTable, listTableLevel } from './table-shelves.ts';

export function listShelf(browsing: Browsing, shelf: Shelf): Listing {
  switch (shelf.kind) {
    case 'top':
      return listTop(browsing);
    case 'all':
      return songListing(browsing);
    case 'search':
      return songListing(browsing, hasWords(shelf.text));
    case 'directories':
      return listSources(browsing);
    case 'directory':
      return listDirectory(browsing, shelf.path);
    case 'levels':
      return listLevels(browsing);
    case 'level':
      return songListing(browsing, condition('c.level = ?', shelf.level));
    case 'lamps':
      return listLamps(browsing);
    case 'lamp':
      return listLamp(browsing, shelf.lamp);
    case 'recent':
      return listRecent(browsing);
    case 'favourites':
      return listFavourites(browsing);
    case 'next-lamp':
      return listNextLamp(browsing);
    case 'courses':
      return listCourses(browsing);
    case 'table':
      return listTable(browsing, shelf.tableId);
    case 'table-level':
      return listTableLevel(browsing, shelf.tableId, shelf.level);
  }
}

function listTop(browsing: Browsing): Listing {
  const { profileId, ownCourses, only } = browsing.query;
  const folders: [title: UiText, shelf: Shelf][] = [
    [t`All songs`, { kind: 'all' }],
    [t`Directories`, { kind: 'directories' }],
    [t`Levels`, { kind: 'levels' }],
  ];
  if (profileId !== null) {
    folders.push(
      [t`Clear lamps`, { kind: 'lamps' }],
      [t`Next lamp`, { kind: 'next-lamp' }],
      [t`Recent`, { kind: 'recent' }],
      [t`Favourites`, { kind: 'favourites' }],
    );
  }
  if (ownCourses !== null) folders.push([t`Courses`, { kind: 'courses' }]);
  for (const { id, name, levels } of storedTables(browsing.sql)) {
    // Some tables have only courses.
    if (levels.length > 0) folders.push([name, { kind: 'table', tableId: id }]);
  }

  return listingOf(
    folders
      .filter(([, shelf]) => only === null || listShelf(browsing, shelf).entries.length > 0)
      .map(([title, shelf]) => folderRow(title, shelf)),
  );
}

function listLevels({ sql, offered }: Browsing): Listing {
  const levels = sql.column<number>(
    `SELECT DISTINCT c.level FROM library.charts c WHERE ${offered.sql} ORDER BY c.level`,
    ...offered.values,
  );
  return listingOf(
    levels.map((level) =>
      folderRow(level === 0 ? t`No level` : t`Level ${level}`, { kind: 'level', level }),
    ),
  );
}
