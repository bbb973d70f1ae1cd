import { useState } from 'preact/hooks';
import { sendClick } from '../../parts/cabinet-context.ts';

export interface Mouse {
  /** A cabinet shows no cursor until somebody moves one. */
  readonly hasMouse: boolean;
  readonly handlers: {
    onMouseMove(event: MouseEvent): void;
    onContextMenu(event: MouseEvent): void;
  };
}

/** The right button goes back. */
export function useMouse(): Mouse {
  const [hasMouse, setHasMouse] = useState(false);

  return {
    hasMouse,
    handlers: {
      onMouseMove({ movementX, movementY }) {
        if (movementX !== 0 || movementY !== 0) setHasMouse(true);
      },
      onContextMenu(event) {
        event.preventDefault();
        sendClick({ command: 'back' });
      },
    },
  };
}
