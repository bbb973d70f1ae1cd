export const MESSAGE_CHANNEL = 'message';
export const CLOCK_CHANNEL = 'clock';
export const BRIDGE_NAME = 'vblank';
