import type { JSX } from 'preact';
import { keyInputs, SLIDER_TOP, SLIDERS } from '../../../app/devices/input/cabinet-input.ts';
import type { Part } from '../../../app/devices/mapping/edit-layout.ts';
import { partLabel } from '../../../app/devices/mapping/part-labels.ts';
import type { CabinetPicture, PartLook } from '../../../app/screens/operator/page/operator-view.ts';
import { tr } from '../../language/translate.ts';
import { sendClick } from '../../parts/cabinet-context.ts';

interface Shape {
  readonly part: Part;
  readonly kind: 'key' | 'turntable' | 'button' | 'slider';
  readonly x: number;
  readonly y: number;
}

const SIZES = {
  key: { width: 68, height: 80, rx: 6 },
  turntable: { width: 190, height: 190, rx: 95 },
  button: { width: 124, height: 44, rx: 6 },
  slider: { width: 30, height: 100, rx: 4 },
} as const;

const KNOB_HEIGHT = 14;

function keysFrom(left: number, parts: readonly Part[]): Shape[] {
  return parts.map((part, at) => ({ part, kind: 'key', x: left + 41 * at, y: at % 2 ? 134 : 226 }));
}

const SHAPES: readonly Shape[] = [
  { part: 'p1.turntable', kind: 'turntable', x: 4, y: 124 },
  ...keysFrom(230, keyInputs(0)),
  ...keysFrom(608, keyInputs(1)),
  { part: 'p2.turntable', kind: 'turntable', x: 958, y: 124 },
  { part: 'p1.start', kind: 'button', x: 230, y: 32 },
  { part: 'vefx', kind: 'button', x: 394, y: 4 },
  { part: 'effect', kind: 'button', x: 394, y: 60 },
  ...SLIDERS.map((part, at): Shape => ({ part, kind: 'slider', x: 552 + 44 * at, y: 4 })),
  { part: 'p2.start', kind: 'button', x: 798, y: 32 },
  { part: 'test', kind: 'button', x: 366, y: 336 },
  { part: 'service', kind: 'button', x: 514, y: 336 },
  { part: 'coin', kind: 'button', x: 662, y: 336 },
];

/** The cabinet's controls, laid out as they are on it. */
export function CabinetDrawing({
  looks,
  clickable,
  instruction,
  note,
}: CabinetPicture): JSX.Element {
  return (
    <>
      {instruction && (
        <p class="instruction" role="status">
          {tr(instruction)}
        </p>
      )}
      <svg class="cabinet-drawing" viewBox="0 0 1152 384">
        {SHAPES.map((shape) => (
          <DrawnPart
            key={shape.part}
            {...shape}
            {...looks[shape.part]}
            item={clickable.indexOf(shape.part)}
          />
        ))}
      </svg>
      {instruction && (
        <p class="help" role="note">
          {tr(note)}
        </p>
      )}
    </>
  );
}

function DrawnPart({
  part,
  kind,
  x,
  y,
  tone,
  text,
  position,
  item,
}: Shape & PartLook & { item: number }): JSX.Element {
  const { width, height } = SIZES[kind];
  const label = partLabel(part);
  const name = kind === 'key' || kind === 'slider' ? label.slice(-1) : label;

  return (
    <g
      class={[kind, tone, item >= 0 && 'clickable'].filter(Boolean).join(' ')}
      transform={`translate(${x} ${y})`}
      role={kind === 'slider' ? 'slider' : 'switch'}
      aria-label={label}
      aria-checked={kind === 'slider' ? undefined : tone === 'lit'}
      aria-valuenow={position}
      aria-current={tone === 'asked'}
      onClick={() => item >= 0 && sendClick({ command: 'select', item })}
    >
      <rect {...SIZES[kind]} />
      {position === undefined ? (
        <text x={width / 2} y={height / 2}>
          {tr(text ?? name)}
        </text>
      ) : (
        <rect
          class="knob"
          y={(height - KNOB_HEIGHT) * (1 - position / SLIDER_TOP)}
          width={width}
          height={KNOB_HEIGHT}
        />
      )}
    </g>
  );
}
