// The three pages that show the cabinet: its live inputs, a lesson, and one device's bindings.
import type { JSX } from 'preact';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { isAmong, SLIDERS, TURNTABLE_INPUTS } from '../../app/devices/input/cabinet-input.ts';
import { conflictsOf, entriesOf, type Part } from '../../app/devices/mapping/edit-layout.ts';
import type { Layout } from '../../app/devices/mapping/layout.ts';
import { partsListedFor } from '../../app/operator/mapping/bindings-page.ts';
import { deviceInHand } from '../../app/operator/mapping/device-in-hand.ts';
import { instructionOf, isWhole } from '../../app/operator/mapping/lesson.ts';
import type { Click } from '../../app/cabinet/menu-controls.ts';
import type { OperatorScreen } from '../../app/operator/operator-screen.ts';
import { CabinetDrawing, type PartLook } from './cabinet-drawing.tsx';

const TURNS = { [-1]: 'Anticlockwise', 0: 'Still', 1: 'Clockwise' };

export interface PageProps {
  readonly state: CabinetState;
  readonly screen: OperatorScreen;
  readonly onClick: (click: Click) => void;
}

export function InputCheck({ state: { sliders }, screen: { inputs } }: PageProps): JSX.Element {
  const lookOf = (part: Part): PartLook => {
    if (isAmong(SLIDERS, part)) return { position: sliders[part] };
    const value = inputs[part] ?? 0;
    const text = isAmong(TURNTABLE_INPUTS, part) ? TURNS[value] : undefined;
    return { tone: value === 0 ? undefined : 'lit', text };
  };
  return <CabinetDrawing lookOf={lookOf} />;
}

function lookIn(layout: Layout, asked: Part | undefined): (part: Part) => PartLook {
  return (part) => {
    if (part === asked) return { tone: 'asked' };
    if (conflictsOf(layout, part).length > 0) return { tone: 'conflict' };
    return { tone: entriesOf(layout, part).length > 0 ? 'bound' : undefined };
  };
}

export function LessonView({
  screen: { lesson, noisy },
  onClick,
  warning,
}: PageProps & { warning: string | undefined }): JSX.Element | null {
  if (!lesson) return null;
  const { parts, step, draft, remark } = lesson;
  const pick = (part: Part): void => onClick({ command: 'select', item: parts.indexOf(part) });
  const noise = noisy?.length ? `Ignored, for moving at rest: ${noisy.join(', ')}` : undefined;

  return (
    <>
      <p class="instruction" role="status">
        {noisy ? instructionOf(lesson) : 'One moment: hands off the controller'}
      </p>
      <CabinetDrawing
        lookOf={lookIn(draft, noisy ? parts[step] : undefined)}
        onPick={isWhole(lesson) ? pick : undefined}
      />
      <p class="help" role="note">
        {warning ?? remark ?? noise}
      </p>
    </>
  );
}

export function BindingsView({ state, screen, onClick }: PageProps): JSX.Element | null {
  const device = deviceInHand(state, screen);
  if (!device) return null;

  const parts = partsListedFor(device);
  return (
    <CabinetDrawing
      lookOf={lookIn(device.layout, parts[screen.cursor])}
      onPick={(part) => onClick({ command: 'select', item: parts.indexOf(part) })}
    />
  );
}
