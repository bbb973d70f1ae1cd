// The score server's web page, for a venue's screen and players' phones.
import { render, type JSX } from 'preact';
import './page.css';
import { languageAmong } from '../../app/languages.ts';
import { loadLanguage } from '../language/load-language.ts';
import { tr } from '../language/translate.ts';
import { applyPalette } from '../theme/palette.ts';
import { parseAddress, type Address } from './address.ts';
import { HomePage } from './home-page.tsx';
import { PlayerPage, RivalPage } from './player-page.tsx';
import { RankingPage } from './ranking-page.tsx';
import { ScorePage } from './score-page.tsx';
import { useLiveProblem } from './use-live.ts';
import { VenueScreen } from './venue-screen.tsx';

const VENUE_SIZED = matchMedia('(min-width: 1200px) and (orientation: landscape)');

function Page(address: Address): JSX.Element {
  if (address.chart ?? address.event) {
    const isScreen = address.view ? address.view === 'screen' : VENUE_SIZED.matches;
    return isScreen ? <VenueScreen {...address} /> : <RankingPage {...address} />;
  }
  if (address.score) return <ScorePage {...address} />;
  if (address.player)
    return address.rival ? <RivalPage {...address} /> : <PlayerPage {...address} />;
  return <HomePage {...address} />;
}

function Problem(): JSX.Element | null {
  const problem = useLiveProblem();
  return problem ? <p role="alert">{tr(problem)}</p> : null;
}

function show(): void {
  const address = parseAddress(location.hash);
  render(
    <>
      <Problem />
      <header>
        <a class="logo" href="#">
          <b>V</b>BLANK
        </a>
        <span class="dim">{tr`LIVE RANKINGS`}</span>
      </header>
      <Page key={JSON.stringify({ ...address, search: undefined })} {...address} />
    </>,
    document.body,
  );
}

applyPalette(document.body.style);
// What has been shown before is drawn at once, so Back can return to the same spot.
history.scrollRestoration = 'manual';
addEventListener('click', () => history.replaceState(scrollY, ''));
addEventListener('hashchange', () => {
  show();
  scrollTo(0, Number(history.state));
});
addEventListener('input', show);
VENUE_SIZED.addEventListener('change', show);
void loadLanguage(languageAmong(navigator.languages)).then(show);
