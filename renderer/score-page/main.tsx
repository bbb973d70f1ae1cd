// The score server's web page, for a venue's screen and players' phones.
import { render } from 'preact';
import { applyPalette } from '../theme/palette.ts';
import { Page } from './pages.tsx';
import './page.css';

function show(): void {
  const place = location.hash.slice(1);
  render(
    <>
      <header>
        <a class="logo" href="#">
          <b>V</b>BLANK
        </a>
        <span class="dim">LIVE RANKINGS</span>
      </header>
      <main>
        <Page key={place} place={place} />
      </main>
    </>,
    document.body,
  );
  scrollTo(0, 0);
}

applyPalette(document.body.style);
addEventListener('hashchange', show);
show();
