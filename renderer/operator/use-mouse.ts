import { useRef, useState } from 'preact/hooks';
import type { MenuCommand } from '../../app/cabinet/menu-controls.ts';

/** About one notch of a wheel. A touchpad sends many small steps, which add up to it. */
const PIXELS_PER_ROW = 50;

export interface Mouse {
  /** A cabinet shows no cursor until somebody moves one. */
  readonly hasMouse: boolean;
  readonly handlers: {
    onMouseMove(event: MouseEvent): void;
    onWheel(event: WheelEvent): void;
    onContextMenu(event: MouseEvent): void;
  };
}

/** The wheel moves through a menu, and the right button goes back. */
export function useMouse(onCommand: (command: MenuCommand) => void): Mouse {
  const [hasMouse, setHasMouse] = useState(false);
  const scrolled = useRef(0);

  return {
    hasMouse,
    handlers: {
      onMouseMove({ movementX, movementY }) {
        if (movementX !== 0 || movementY !== 0) setHasMouse(true);
      },
      onWheel({ deltaY }) {
        scrolled.current += deltaY;
        if (Math.abs(scrolled.current) < PIXELS_PER_ROW) return;
        onCommand(scrolled.current < 0 ? 'up' : 'down');
        scrolled.current = 0;
      },
      onContextMenu(event) {
        event.preventDefault();
        onCommand('back');
      },
    },
  };
}
