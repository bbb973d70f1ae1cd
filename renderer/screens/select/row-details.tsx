import type { JSX } from 'preact';
import { clamp } from '../../../app/clamp.ts';
import {
  LAMP_LABELS,
  minutesLabel,
  rankLabel,
  totalLabel,
} from '../../../app/rules/labels/labels.ts';
import { CLEAR_LAMPS } from '../../../app/rules/play/best.ts';
import { djLevel } from '../../../app/rules/play/score.ts';
import type {
  CourseDetails,
  Details,
  SelectView,
  SongDetails,
} from '../../../app/screens/select/select-view.ts';
import { joined, t } from '../../../app/ui-text.ts';
import { tr } from '../../language/translate.ts';
import { accent, ChartBadge, Cover, Facts, SongHeading } from '../../parts/parts.tsx';
import { Picture } from '../../parts/picture.tsx';
import { QrCode } from '../../parts/qr-code.tsx';
import { Boards } from '../../parts/score-boards.tsx';
import { LAMP_COLOURS, PALETTE } from '../../theme/palette.ts';

const CHARTS_IN_VIEW = 4;

interface Marked {
  readonly range: Required<SelectView>['practiceRange'];
}

type Ranked = Pick<SelectView, 'boards'>;

/** The left half of the song list: all about the row under the cursor. */
export function RowDetails({
  details,
  range,
  boards,
}: { details: Details } & Marked & Ranked): JSX.Element {
  if (details.kind === 'song') return <AboutSong {...details} range={range} boards={boards} />;
  return details.kind === 'course' ? <AboutCourse {...details} /> : <Placard {...details} />;
}

function Placard({
  title,
  text,
  qrCode,
  lampCounts,
}: Extract<Details, { kind: 'placard' }>): JSX.Element {
  return (
    <div class="placard">
      <h2>{tr(title)}</h2>
      <p>{tr(text)}</p>
      {lampCounts && <LampCounts counts={lampCounts} />}
      {qrCode && <QrCode text={qrCode} />}
    </div>
  );
}

function LampCounts({ counts }: { counts: readonly number[] }): JSX.Element {
  return (
    <dl class="lamp-counts">
      {CLEAR_LAMPS.map((lamp, index) => (
        <div
          key={lamp}
          role="group"
          aria-label={LAMP_LABELS[lamp]}
          style={accent(LAMP_COLOURS[lamp])}
        >
          <dt>{LAMP_LABELS[lamp]}</dt>
          <dd>{counts[index]}</dd>
        </div>
      )).toReversed()}
    </dl>
  );
}

function AboutSong(song: SongDetails & Marked & Ranked): JSX.Element {
  const { info, noteCount, lengthUs, chartIndex, coverUrl, bannerUrl, boards = [] } = song;
  const [slowest, fastest] = [Math.round(info.minBpm), Math.round(info.maxBpm)];
  const lastStart = Math.max(0, song.charts.length - CHARTS_IN_VIEW);
  const first = clamp(chartIndex - CHARTS_IN_VIEW + 2, 0, lastStart);

  return (
    <div class="details">
      {boards.length > 0 ? <Boards boards={boards} /> : <Cover url={coverUrl} />}
      {boards.length === 0 && bannerUrl && (
        <Picture class="banner" url={bannerUrl} label={tr`Banner`} />
      )}
      <div class="about">
        <Facts
          kind="figures"
          facts={[
            ['BPM', slowest === fastest ? `${slowest}` : `${slowest}-${fastest}`],
            [tr`Notes`, String(noteCount)],
            [tr`Length`, minutesLabel(lengthUs)],
          ]}
        />
        <Facts
          kind="figures minor"
          facts={[
            [tr`Total`, totalLabel(song.total)],
            [tr`Judge`, rankLabel(song.rank)],
            [tr`Long notes`, String(song.longNoteCount)],
          ]}
        />
        <DensityPlot density={song.density} range={song.range} />
        <BestScore {...song} />
      </div>
      <SongHeading info={info} key={song.charts[0]?.title} />
      <ul class="charts" role="listbox" aria-label={tr`Charts`}>
        {song.charts.slice(first, first + CHARTS_IN_VIEW).map((chart, index) => (
          <li key={first + index} role="option" aria-selected={first + index === chartIndex}>
            <ChartBadge info={chart} />
          </li>
        ))}
      </ul>
      {song.tableLevels.length > 0 && (
        <p class="table-levels" role="note" aria-label={tr`Table levels`}>
          {song.tableLevels.join('  ')}
        </p>
      )}
      {lastStart > 0 && (
        <p class="more">
          {chartIndex + 1} / {song.charts.length}
        </p>
      )}
    </div>
  );
}

/** The scale is fixed up to here, so that an easy chart looks easy. */
const USUAL_PEAK = 16;

function DensityPlot({ density, range }: Pick<SongDetails, 'density'> & Marked): JSX.Element {
  const peak = Math.max(...density);
  const top = Math.max(USUAL_PEAK, peak);
  const bars = density.map((rate, step) => `M${step} ${top}v${-rate}h0.75v${rate}z`).join('');
  return (
    <figure class="density">
      <svg viewBox={`0 0 ${density.length} ${top}`} preserveAspectRatio="none">
        <path d={bars} />
        {range && <rect x={range.fromStep} width={range.toStep - range.fromStep} height={top} />}
      </svg>
      <figcaption>{tr`Peak ${peak} notes/s`}</figcaption>
    </figure>
  );
}

function BestScore({ best, noteCount }: SongDetails): JSX.Element {
  const lamp = best?.lamp ?? 'no-play';
  const colour =
    lamp === 'no-play' ? PALETTE.dim : lamp === 'failed' ? PALETTE.red : LAMP_COLOURS[lamp];
  return (
    <div class="best" style={accent(colour)}>
      <h3>{best && lamp === 'no-play' ? tr`IN A COURSE` : LAMP_LABELS[lamp]}</h3>
      <Facts
        kind="figures"
        facts={[
          [tr`Best`, best ? `${best.exScore} ${djLevel(best.exScore, noteCount)}` : '-'],
          [tr`Misses`, String(best?.missCount ?? '-')],
          [tr`Plays`, String(best?.playCount ?? 0)],
        ]}
      />
    </div>
  );
}

const ORDER_LABELS = { plain: t`As written`, mirror: 'MIRROR', other: 'RANDOM' };

function AboutCourse({
  name,
  table,
  stages,
  records,
  constraints,
  trophy,
}: CourseDetails): JSX.Element {
  return (
    <div class="course">
      <div class="song-heading">
        <p class="genre">{table ?? tr`Course`}</p>
        <h2>{tr(name)}</h2>
        <p class="artist">{tr(joined(constraints))}</p>
      </div>
      <ol>
        {stages.map(({ title, level }, index) => (
          <li key={index} class={level === null ? 'missing' : undefined}>
            <span>{title}</span>
            <b>{level === null ? tr`Missing` : tr`Level ${level || '?'}`}</b>
          </li>
        ))}
      </ol>
      <ul class="records" aria-label={tr`Records`}>
        {records.length === 0 && <li>{tr`No play`}</li>}
        {trophy && <li class="trophy">{trophy}</li>}
        {records.map(({ order, lamp, exScore, missCount }) => (
          <li key={order}>
            {tr(ORDER_LABELS[order])}: {LAMP_LABELS[lamp]}, {tr`best EX score ${exScore}`}
            {missCount !== null && `, ${tr`${missCount} missed`}`}
          </li>
        ))}
      </ul>
    </div>
  );
}
