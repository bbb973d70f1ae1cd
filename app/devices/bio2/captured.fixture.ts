/** The payload of a real board's reply: sliders at 0, 11, 15, 15 and 15, and nothing pressed. */
export const CAPTURED_POLL_REPLY = `0000b000f000f0f0 0000000000 02 00 5f 11 ff ${'00'.repeat(28)}`;
