import type { JSX } from 'preact';
import { LAMP_LABELS, minutesLabel } from '../../app/rules/labels/labels.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { clamp } from '../../app/clamp.ts';
import type { ChartEntry, Song } from '../../app/model/library/song.ts';
import type { Course, Shelf } from '../../app/model/library/wheel.ts';
import { djLevel } from '../../app/rules/play/score.ts';
import { chartOfSong, selectedRow } from '../../app/select/wheel-state.ts';
import { LAMP_COLOURS, PALETTE } from '../palette.ts';
import { accent, ChartBadge, Cover, Facts, SongHeading } from '../screens/parts.tsx';
import { Picture } from '../screens/picture.tsx';

const CHARTS_IN_VIEW = 4;

const WHY_EMPTY: Partial<Record<Shelf['kind'], string>> = {
  all: 'Drop a folder or a zip of BMS songs on this window.',
  search: 'No title, artist or genre has those words.',
  favourites: 'The menu behind EFFECT makes a song a favourite.',
  courses: 'Courses come with a table, or are made in the operator menu.',
};

/** The left half of the song list: all about the row under the cursor. */
export function RowDetails({ state }: { state: CabinetState }): JSX.Element | null {
  const row = selectedRow(state);
  switch (row?.kind) {
    case undefined:
      if (state.wheelPage?.total !== 0) return null;
      return <Placard title="Nothing here" text={WHY_EMPTY[state.wheel.shelf.kind]} />;
    case 'folder':
      return <Placard title={row.title} text="A white key opens this folder." />;
    case 'missing':
      return <Placard title={row.title} text={`${row.artist} - not in the library`} />;
    case 'course':
      return <CourseDetails course={row} />;
    case 'song':
      return <SongDetails state={state} song={row} />;
  }
}

function Placard({ title, text }: { title: string; text?: string }): JSX.Element {
  return (
    <div class="placard">
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}

function SongDetails({ state, song }: { state: CabinetState; song: Song }): JSX.Element {
  const entry = chartOfSong(song, state.wheel);
  const { info, noteCount, lengthUs } = entry;
  const [slowest, fastest] = [Math.round(info.minBpm), Math.round(info.maxBpm)];
  const lastStart = Math.max(0, song.charts.length - CHARTS_IN_VIEW);
  const first = clamp(song.charts.indexOf(entry) - CHARTS_IN_VIEW + 2, 0, lastStart);
  // The pictures stay while the spotlight moves on to another chart of the same song.
  const isOfSong = song.charts.some(({ path }) => path === state.spotlight?.path);
  const { coverUrl = null, bannerUrl = null } = (isOfSong ? state.spotlight : null) ?? {};

  return (
    <div class="details">
      <Cover url={coverUrl} />
      {bannerUrl && <Picture class="banner" url={bannerUrl} label="Banner" />}
      <div class="about">
        <Facts
          kind="figures"
          facts={[
            ['BPM', slowest === fastest ? `${slowest}` : `${slowest}-${fastest}`],
            ['Notes', String(noteCount)],
            ['Length', minutesLabel(lengthUs)],
          ]}
        />
        <DensityPlot density={entry.density} />
        <BestScore entry={entry} />
      </div>
      <SongHeading info={info} key={song.charts[0].path} />
      <ul class="charts" role="listbox" aria-label="Charts">
        {song.charts.slice(first, first + CHARTS_IN_VIEW).map((chart) => (
          <li key={chart.path} role="option" aria-selected={chart === entry}>
            <ChartBadge info={chart.info} />
          </li>
        ))}
      </ul>
      {lastStart > 0 && (
        <p class="more">
          {song.charts.indexOf(entry) + 1} / {song.charts.length}
        </p>
      )}
    </div>
  );
}

/** The scale is fixed up to here, so that an easy chart looks easy. */
const USUAL_PEAK = 16;

function DensityPlot({ density }: Pick<ChartEntry, 'density'>): JSX.Element {
  const peak = Math.max(...density);
  const top = Math.max(USUAL_PEAK, peak);
  const bars = density.map((rate, step) => `M${step} ${top}v${-rate}h0.75v${rate}z`).join('');
  return (
    <figure class="density">
      <svg viewBox={`0 0 ${density.length} ${top}`} preserveAspectRatio="none">
        <path d={bars} />
      </svg>
      <figcaption>Peak {peak} notes/s</figcaption>
    </figure>
  );
}

function BestScore({ entry: { best, noteCount } }: { entry: ChartEntry }): JSX.Element {
  const lamp = best?.lamp ?? 'no-play';
  const colour =
    lamp === 'no-play' ? PALETTE.dim : lamp === 'failed' ? PALETTE.red : LAMP_COLOURS[lamp];
  return (
    <div class="best" style={accent(colour)}>
      <h3>{best && lamp === 'no-play' ? 'IN A COURSE' : LAMP_LABELS[lamp]}</h3>
      <Facts
        kind="figures"
        facts={[
          ['Best', best ? `${best.exScore} ${djLevel(best.exScore, noteCount)}` : '-'],
          ['Misses', String(best?.missCount ?? '-')],
          ['Plays', String(best?.playCount ?? 0)],
        ]}
      />
    </div>
  );
}

function CourseDetails({ course: { name, table, stages, best } }: { course: Course }): JSX.Element {
  return (
    <div class="course">
      <div class="song-heading">
        <p class="genre">{table ?? 'Course'}</p>
        <h2>{name}</h2>
        <p class="artist">
          {best
            ? `${best.isPassed ? 'Passed' : 'Failed'}, best EX score ${best.exScore}`
            : 'No play'}
        </p>
      </div>
      <ol>
        {stages.map(({ title, chart }, index) => (
          <li key={index} class={chart ? undefined : 'missing'}>
            <span>{title}</span>
            <b>{chart ? `Level ${chart.info.level || '?'}` : 'Missing'}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
