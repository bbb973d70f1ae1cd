import type { CabinetState } from '../cabinet/state.ts';
import { bindingsPage } from './mapping/bindings-page.ts';
import { controllerPage, controllersPage } from './mapping/controller-pages.ts';
import { nameLampsPage, outputsPage } from './mapping/lamp-pages.ts';
import { lessonPage } from './mapping/lesson-page.ts';
import { offerPage } from './mapping/offer-page.ts';
import { importPage, profilesPage } from './mapping/profile-pages.ts';
import { fullTurnPage, turntablesPage } from './mapping/turntable-pages.ts';
import type { MenuPage, PageBuilder } from './menu.ts';
import type { OperatorScreen, PageId } from './operator-screen.ts';
import { browsePage } from './pages/browse-page.ts';
import { booksPage, coinPage } from './pages/coin-pages.ts';
import { eventPage, rankingPage } from './pages/event-page.ts';
import { eraPage, gamePage, outputTypePage } from './pages/game-pages.ts';
import { ioPage, lampsPage, slidersPage } from './pages/io-pages.ts';
import {
  coursePage,
  coursesPage,
  failuresPage,
  libraryPage,
  sourcesPage,
  tablePage,
  tablesPage,
} from './pages/library-pages.ts';
import { mainPage } from './pages/main-page.ts';
import { networkPage } from './pages/network-page.ts';
import { newCardPage, playerPage, playersPage } from './pages/player-pages.ts';
import { screenPage } from './pages/screen-page.ts';
import { soundPage } from './pages/sound-page.ts';
import { calibrationPage, syncPage } from './pages/sync-pages.ts';
import { confirmPage, systemPage } from './pages/system-pages.ts';

/** A page that is all picture, which the renderer draws. */
function picture(title: string): PageBuilder {
  return () => ({ title, items: [] });
}

const PAGES: Readonly<Record<PageId, PageBuilder>> = {
  main: mainPage,
  game: gamePage,
  era: eraPage,
  'output-type': outputTypePage,
  screen: screenPage,
  'colour-bars': picture('Colour bars'),
  grid: picture('Grid'),
  sound: soundPage,
  io: ioPage,
  inputs: picture('Inputs'),
  lamps: lampsPage,
  sliders: slidersPage,
  controllers: controllersPage,
  controller: controllerPage,
  'new-controller': offerPage,
  learn: lessonPage,
  bindings: bindingsPage,
  turntables: turntablesPage,
  'full-turn': fullTurnPage,
  'name-lamps': nameLampsPage,
  outputs: outputsPage,
  profiles: profilesPage,
  import: importPage,
  sync: syncPage,
  'frame-times': picture('Frame times'),
  'v-sync': picture('V-sync test'),
  response: picture('Response test'),
  'drift-plot': picture('Drift of every era'),
  calibration: calibrationPage,
  system: systemPage,
  coins: coinPage,
  books: booksPage,
  'books-by-hour': picture('By hour'),
  'books-by-day': picture('By day'),
  'books-by-song': picture('By song'),
  event: eventPage,
  ranking: rankingPage,
  library: libraryPage,
  sources: sourcesPage,
  failures: failuresPage,
  tables: tablesPage,
  table: tablePage,
  courses: coursesPage,
  course: coursePage,
  players: playersPage,
  player: playerPage,
  'new-card': newCardPage,
  network: networkPage,
  browse: browsePage,
  confirm: confirmPage,
};

/** The open page. The flow acts on it and the renderer draws it, so the two cannot disagree. */
export function pageOf(state: CabinetState, screen: OperatorScreen): MenuPage {
  return PAGES[screen.page](state, screen);
}
