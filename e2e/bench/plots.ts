// The benchmark's plots, as SVG.
import type { Run } from './parts.ts';

type Point = readonly [x: number, y: number];

const SIZE = { width: 720, height: 360 };
const AREA = { left: 56, right: 540, top: 44, bottom: 310 };
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#555555'];
const TICKS = 5;

export function plotsOf(runs: readonly Run[]) {
  const pooled = (pick: (run: Run) => { eachMs: number[] } | undefined) =>
    cumulative(runs.flatMap((run) => pick(run)?.eachMs ?? []));

  const plots = {
    latency: plot('Share of presses heard, %', 'ms after the press', {
      Default: pooled(({ pulseaudio }) => pulseaudio?.ours),
      Tuned: pooled(({ tuned }) => tuned?.ours.free),
      Keyboard: pooled(({ keyboard }) => keyboard?.ours),
      'beatoraja, keyboard': pooled(({ keyboard }) => keyboard?.peer),
      'Web Audio': pooled(({ pulseaudio }) => pulseaudio?.webAudio),
    }),
    'script-time': plot('Share of frames done, %', 'ms of script', {
      'Densest chart': pooled(({ script }) => script),
    }),
    memory: plot('Summed PSS, MB', 'songs played', {
      'In the lead-in': runs[0]['many-songs']?.pssMbEach.map((mb, at) => [at + 1, mb]) ?? [],
    }),
  };
  return Object.fromEntries(Object.entries(plots).filter(([, svg]) => svg !== ''));
}

/** From 0 to 99.5 percent, so that one stall does not flatten the rest. */
function cumulative(values: readonly number[]): Point[] {
  const sorted = values.toSorted((a, b) => a - b);
  return Array.from({ length: 200 }, (_, step): Point => {
    return [sorted[Math.floor((step / 200) * sorted.length)], step / 2];
  }).filter(([value]) => Number.isFinite(value));
}

function roundedUp(most: number) {
  const unit = 10 ** Math.floor(Math.log10(most / TICKS));
  return TICKS * unit * Math.ceil(most / TICKS / unit);
}

/** Empty if there is nothing to show. */
function plot(title: string, xLabel: string, allLines: Record<string, readonly Point[]>) {
  const lines = Object.entries(allLines).filter(([, points]) => points.length > 0);
  if (lines.length === 0) return '';

  const all = lines.flatMap(([, points]) => points);
  const [mostX, mostY] = [0, 1].map((axis) => roundedUp(Math.max(...all.map((at) => at[axis]))));
  const { left, right, top, bottom } = AREA;
  const xOf = (x: number) => (left + (x / mostX) * (right - left)).toFixed(1);
  const yOf = (y: number) => (bottom - (y / mostY) * (bottom - top)).toFixed(1);

  const grid = Array.from({ length: TICKS + 1 }, (_, tick) => {
    const [x, y] = [mostX, mostY].map((most) => Number(((most * tick) / TICKS).toPrecision(3)));
    return [
      `<path d="M${left} ${yOf(y)}H${right}M${xOf(x)} ${top}V${bottom}" stroke="#ddd"/>`,
      `<text x="${left - 8}" y="${yOf(y)}" dy="4" text-anchor="end">${y}</text>`,
      `<text x="${xOf(x)}" y="${bottom + 18}" text-anchor="middle">${x}</text>`,
    ];
  });
  const curves = lines.map(([name, points], index) => {
    const path = points.map(([x, y]) => `${xOf(x)},${yOf(y)}`).join(' ');
    return [
      `<polyline points="${path}" fill="none" stroke="${COLOURS[index]}" stroke-width="2"/>`,
      `<text x="${right + 16}" y="${top + 12 + 20 * index}" fill="${COLOURS[index]}">${name}</text>`,
    ];
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE.width} ${SIZE.height}" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="${left}" y="26" font-size="16">${title}</text>`,
    `<text x="${(left + right) / 2}" y="${bottom + 40}" text-anchor="middle">${xLabel}</text>`,
    ...grid.flat(),
    ...curves.flat(),
    '</svg>\n',
  ].join('\n');
}
