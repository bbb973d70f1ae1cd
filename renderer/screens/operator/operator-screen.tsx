import type { JSX } from 'preact';
import type {
  OperatorView,
  PagePicture,
} from '../../../app/screens/operator/page/operator-view.ts';
import type { MenuView } from '../../../app/shell/menu.ts';
import { tr } from '../../language/translate.ts';
import { sendClick } from '../../parts/cabinet-context.ts';
import { Hints } from '../../parts/hints.tsx';
import { Dots, Facts, Ticker } from '../../parts/parts.tsx';
import { QrCode } from '../../parts/qr-code.tsx';
import { isStrayClick } from '../../parts/stray-click.ts';
import { SongPlot, TallyPlots } from './books-plots.tsx';
import { CabinetDrawing } from './cabinet-drawing.tsx';
import { DriftPlot } from './drift-plot.tsx';
import { useMouse } from './use-mouse.ts';

export function OperatorScreen(view: OperatorView): JSX.Element {
  const { title, menu, picture } = view;
  const { hasMouse, handlers } = useMouse();
  return (
    <section
      class={`stage service operator ${hasMouse ? 'has-mouse' : ''}`}
      data-picture={picture?.kind}
      aria-label={tr(title)}
      {...handlers}
    >
      <h1>{tr(title)}</h1>
      {menu.total > 0 ? <List {...view} /> : picture && <PictureOf picture={picture} />}
      <Hints />
    </section>
  );
}

/** Test pictures are drawn by WebGL, behind the page. */
function PictureOf({ picture }: { picture: PagePicture }): JSX.Element | null {
  switch (picture.kind) {
    case 'cabinet':
      return <CabinetDrawing {...picture} />;
    case 'drift':
      return <DriftPlot {...picture} />;
    case 'tallies':
      return <TallyPlots {...picture} />;
    case 'songs':
      return <SongPlot {...picture} />;
    case 'qr-code':
      return <QrCode {...picture} />;
    case 'ticker':
      return <Ticker />;
    case 'taps':
      return (
        <div class="tap-along">
          <p>{tr(picture.instruction)}</p>
          <Dots kind="taps" count={picture.count} total={picture.wanted} />
        </div>
      );
    default:
      return null;
  }
}

function List({ menu, facts, warning, picture }: OperatorView): JSX.Element {
  const { rows, first, total, cursor, help } = menu;
  return (
    <>
      <ul
        class={`items ${first > 0 ? 'more-above' : ''} ${first + rows.length < total ? 'more-below' : ''}`}
        role="listbox"
        aria-label={tr`Items`}
      >
        {rows.map((row, index) => (
          <Item
            key={first + index}
            row={row}
            item={first + index}
            isSelected={first + index === cursor}
          />
        ))}
      </ul>
      <div class="beside">
        {picture && <PictureOf picture={picture} />}
        {warning && <p class="warning">{tr(warning)}</p>}
        {facts.length > 0 && <Facts facts={facts} />}
      </div>
      <p class="help" role="note">
        {tr(help)}
      </p>
    </>
  );
}

function Item({
  row,
  item,
  isSelected,
}: {
  row: MenuView['rows'][number];
  item: number;
  isSelected: boolean;
}): JSX.Element {
  const arrow = (command: 'less' | 'more'): JSX.Element | false =>
    row.isAdjustable && (
      <i
        class={`arrow ${command}`}
        aria-hidden
        onClick={(event) => {
          event.stopPropagation();
          sendClick({ command, item });
        }}
      />
    );

  return (
    <li
      class="clickable"
      role="option"
      aria-selected={isSelected}
      aria-disabled={!row.isEnabled}
      onClick={(event) =>
        !isStrayClick(event, tr(row.label)) && sendClick({ command: 'select', item })
      }
    >
      <span class="label">{tr(row.label)}</span>
      {arrow('less')}
      <span class="value">{tr(row.value)}</span>
      {arrow('more')}
    </li>
  );
}
