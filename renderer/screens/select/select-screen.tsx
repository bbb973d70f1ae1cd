import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { SelectView } from '../../../app/screens/select/select-view.ts';
import { joined } from '../../../app/ui-text.ts';
import { tr } from '../../language/translate.ts';
import { CabinetContext } from '../../parts/cabinet-context.ts';
import { Header } from '../../parts/header.tsx';
import { Hints } from '../../parts/hints.tsx';
import { MenuPanel } from '../../parts/menu-panel.tsx';
import { Logo, Ticker } from '../../parts/parts.tsx';
import { RowDetails } from './row-details.tsx';
import { useRested } from './use-rested.ts';
import { ShelfHeading, WheelRows } from './wheel.tsx';

export function SelectScreen({
  heading,
  flag,
  tags,
  options,
  practiceRange = null,
  showsTicker,
  wheel,
  details,
  boards,
  link,
  panels,
}: SelectView): JSX.Element {
  const { ticker } = useContext(CabinetContext);
  const rested = useRested({ wheel, details, boards, ticker }, wheel.index);
  return (
    <section class="stage select" aria-label={tr`Song select`}>
      <Header flag={flag} tags={tags}>
        {heading === null ? <Logo /> : <h1>{tr(heading)}</h1>}
        {showsTicker && <Ticker shown={rested.ticker} />}
      </Header>
      {rested.details && (
        <RowDetails details={rested.details} range={practiceRange} boards={rested.boards} />
      )}
      {options.length > 0 && (
        <p class="options-on" role="status" aria-label={tr`Options in force`}>
          {tr(joined(options, ' · '))}
        </p>
      )}
      <ShelfHeading {...rested.wheel} />
      <WheelRows {...wheel} />
      {link && <LinkBar {...link} />}
      {panels.map((panel) => (
        <MenuPanel
          key={`${panel.side} ${tr(panel.title)}`}
          {...panel}
          place={`side-${panel.side}`}
        />
      ))}
      <Hints />
    </section>
  );
}

/** Who has a seat, and whose turn it is. */
function LinkBar({ seats, picker, isMyTurn, text }: NonNullable<SelectView['link']>): JSX.Element {
  return (
    <div class={isMyTurn ? 'link-bar my-turn' : 'link-bar'}>
      <ul aria-label={tr`Seats`}>
        {seats.map((name, seat) => (
          <li key={seat} class={seat === picker ? 'picker' : undefined}>
            {name}
          </li>
        ))}
      </ul>
      <p role="status" aria-label={tr`Link`}>
        {tr(text)}
      </p>
    </div>
  );
}
