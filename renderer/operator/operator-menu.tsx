import type { JSX } from 'preact';
import { clamp } from '../../app/clamp.ts';
import { TAPS_WANTED, type Calibration } from '../../app/operator/calibration.ts';
import type { MenuCommand } from '../../app/cabinet/menu-controls.ts';
import type { MenuItem, MenuPage } from '../../app/operator/menu.ts';
import { runningCalibration } from '../../app/operator/operator-flow.ts';
import { pageOf } from '../../app/operator/pages.ts';
import { Hints } from '../screens/hints.tsx';
import { Facts } from '../screens/parts.tsx';
import { BooksPlot } from './books-plots.tsx';
import { BindingsView, InputCheck, LessonView, type PageProps } from './cabinet-views.tsx';
import { DriftPlot } from './drift-plot.tsx';
import { hintsFor } from './operator-hints.ts';
import { useMouse } from './use-mouse.ts';

const ROWS_IN_VIEW = 11;

export function OperatorMenu(props: PageProps): JSX.Element {
  const { state, screen, onClick } = props;
  const page = pageOf(state, screen);
  const calibration = runningCalibration(state);
  const { hasMouse, handlers } = useMouse((command) => onClick({ command }));

  return (
    <section
      class={`stage service operator page-${screen.page} ${hasMouse ? 'has-mouse' : ''}`}
      aria-label={page.title}
      {...handlers}
    >
      <h1>{page.title}</h1>
      {page.items.length > 0 && <List {...props} page={page} />}
      {screen.page === 'inputs' && <InputCheck {...props} />}
      {screen.page === 'learn' && page.onMovement && (
        <LessonView {...props} warning={page.warning} />
      )}
      {screen.page === 'drift-plot' && <DriftPlot state={state} />}
      {state.machine.books && <BooksPlot page={screen.page} books={state.machine.books} />}
      {calibration && <TapAlong calibration={calibration} />}
      <Hints hints={hintsFor(state, screen, page)} onPick={(command) => onClick({ command })} />
    </section>
  );
}

function List({ page, ...props }: PageProps & { page: MenuPage }): JSX.Element {
  const { items, facts, warning } = page;
  const { screen, onClick } = props;
  const lastStart = Math.max(0, items.length - ROWS_IN_VIEW);
  const first = clamp(screen.cursor - Math.floor(ROWS_IN_VIEW / 2), 0, lastStart);

  return (
    <>
      <ul
        class={`items ${first > 0 ? 'more-above' : ''} ${first < lastStart ? 'more-below' : ''}`}
        role="listbox"
        aria-label="Items"
      >
        {items.slice(first, first + ROWS_IN_VIEW).map((item, index) => (
          <Item
            key={first + index}
            item={item}
            isSelected={first + index === screen.cursor}
            onPick={(command) => onClick({ command, item: first + index })}
          />
        ))}
      </ul>
      <div class="beside">
        {screen.page === 'bindings' && <BindingsView {...props} />}
        {warning && <p class="warning">{warning}</p>}
        {facts && <Facts facts={facts} />}
      </div>
      <p class="help" role="note">
        {items[screen.cursor]?.help}
      </p>
    </>
  );
}

interface ItemProps {
  readonly item: MenuItem;
  readonly isSelected: boolean;
  readonly onPick: (command: MenuCommand) => void;
}

function Item({ item, isSelected, onPick }: ItemProps): JSX.Element {
  const arrow = (command: 'less' | 'more'): JSX.Element | undefined =>
    item.adjust && (
      <i
        class={`arrow ${command}`}
        aria-hidden
        onClick={(event) => {
          event.stopPropagation();
          onPick(command);
        }}
      />
    );

  return (
    <li
      class="clickable"
      role="option"
      aria-selected={isSelected}
      aria-disabled={!item.select && !item.adjust}
      onClick={() => onPick('select')}
    >
      <span class="label">{item.label}</span>
      {arrow('less')}
      <span class="value">{item.value}</span>
      {arrow('more')}
    </li>
  );
}

const INSTRUCTIONS = {
  audio: 'Close your eyes, and tap any key in time with the clicks.',
  picture: 'Tap any key just as the note reaches the red line.',
  input: 'Close your eyes, and tap a key of that device in time with the clicks.',
} as const;

function TapAlong({
  calibration: { target, errorsUs },
}: {
  calibration: Calibration;
}): JSX.Element {
  return (
    <div class="tap-along">
      <p>{INSTRUCTIONS[target]}</p>
      <div
        class="taps"
        role="progressbar"
        aria-valuenow={errorsUs.length}
        aria-valuemax={TAPS_WANTED}
      >
        {Array.from({ length: TAPS_WANTED }, (_, tap) => (
          <i key={tap} class={tap < errorsUs.length ? 'lit' : undefined} />
        ))}
      </div>
    </div>
  );
}
