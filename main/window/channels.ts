export const MESSAGE_CHANNEL = 'message';
export const CLOCK_CHANNEL = 'clock';
export const DROP_CHANNEL = 'drop';
export const BRIDGE_NAME = 'vblank';
