import type { JSX } from 'preact';
import { eraLabel, GAUGE_LABELS, minutesLabel } from '../../app/cabinet/labels.ts';
import { selectedChart } from '../../app/cabinet/select-flow.ts';
import type { ChartEntry, Song } from '../../app/cabinet/song.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { clamp } from '../../app/clamp.ts';
import { playersAmong } from '../../app/mapping/controller-status.ts';
import { RULE_SETS } from '../../app/play/rules/resolve-rules.ts';
import { difficultyColour } from '../palette.ts';
import { BLACK_KEYS, Hints, OPERATOR_HINT, WHITE_KEYS, type Hint } from './hints.tsx';
import { OptionsPanel } from './options-panel.tsx';
import { accent, ChartBadge, Cover, Facts, Logo, SongHeading, Ticker } from './parts.tsx';

const WHEEL_REACH = 4;
const CHARTS_IN_VIEW = 4;

const HINTS: readonly Hint[] = [
  { control: 'turntable', keyboard: 'Up / Down', action: 'Song' },
  { control: BLACK_KEYS, keyboard: 'Left / Right', action: 'Chart' },
  { control: WHITE_KEYS, keyboard: 'Enter', action: 'Play' },
  { control: { button: 'START' }, keyboard: 'hold, or Space', action: 'Options' },
  OPERATOR_HINT,
];

export function SelectScreen({
  state,
  showsOptions,
}: {
  state: CabinetState;
  showsOptions: boolean;
}): JSX.Element {
  const songs = state.songs ?? [];
  const song = songs[state.cursor.song];
  const entry = selectedChart(state);

  return (
    <section class="stage select" aria-label="Song select">
      <header>
        <Logo />
        <Ticker shown={state.ticker.shown} />
        <Status state={state} />
      </header>
      {song && entry ? (
        <>
          <SongDetails song={song} entry={entry} />
          <Wheel songs={songs} cursor={state.cursor.song} chartIndex={state.cursor.chart} />
        </>
      ) : (
        <p class="empty">
          No songs were found. Start Vblank with --songs and a folder of BMS songs.
        </p>
      )}
      {showsOptions && <OptionsPanel state={state} />}
      <Hints hints={HINTS} />
    </section>
  );
}

function Status({ state }: { state: CabinetState }): JSX.Element {
  const { settings, machine, autoplay } = state;
  const controllerCount = playersAmong(machine.controllers).length;
  return (
    <ul class="status">
      {autoplay && <li class="on">Autoplay</li>}
      <li>{GAUGE_LABELS[settings.gauge]} gauge</li>
      <li>{RULE_SETS[settings.rules].label} rules</li>
      <li>{eraLabel(settings.era)} timing</li>
      <li>{['Keyboard', 'Controller'][controllerCount] ?? `${controllerCount} controllers`}</li>
    </ul>
  );
}

function SongDetails({ song, entry }: { song: Song; entry: ChartEntry }): JSX.Element {
  const { info, noteCount, lengthUs } = entry;
  const [slowest, fastest] = [Math.round(info.minBpm), Math.round(info.maxBpm)];
  const lastStart = Math.max(0, song.charts.length - CHARTS_IN_VIEW);
  const first = clamp(song.charts.indexOf(entry) - CHARTS_IN_VIEW + 2, 0, lastStart);

  return (
    <div class="details">
      <Cover url={entry.coverUrl} />
      <Facts
        kind="figures"
        facts={[
          ['BPM', slowest === fastest ? `${slowest}` : `${slowest}-${fastest}`],
          ['Notes', String(noteCount)],
          ['Length', minutesLabel(lengthUs)],
          ['Chart', `${song.charts.indexOf(entry) + 1} / ${song.charts.length}`],
        ]}
      />
      <SongHeading info={info} key={song.charts[0].path} />
      <ul class="charts" role="listbox" aria-label="Charts">
        {song.charts.slice(first, first + CHARTS_IN_VIEW).map((chart) => (
          <li key={chart.path} role="option" aria-selected={chart === entry}>
            <ChartBadge info={chart.info} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Wheel({
  songs,
  cursor,
  chartIndex,
}: {
  songs: readonly Song[];
  cursor: number;
  chartIndex: number;
}): JSX.Element {
  const first = Math.max(0, cursor - WHEEL_REACH);
  return (
    <div class="wheel">
      <ul role="listbox" aria-label="Songs">
        {songs.slice(first, cursor + WHEEL_REACH + 1).map(({ title, charts }, index) => {
          const place = first + index - cursor;
          const { info } = charts[chartIndex] ?? charts.at(-1) ?? charts[0];
          const style = {
            ...accent(difficultyColour(info.difficulty)),
            '--place': place,
            '--away': Math.abs(place),
          };
          return (
            <li key={charts[0].path} role="option" aria-selected={place === 0} style={style}>
              <b>{info.level || '?'}</b>
              <span>{title}</span>
            </li>
          );
        })}
      </ul>
      <p class="count">
        {cursor + 1} / {songs.length}
      </p>
    </div>
  );
}
