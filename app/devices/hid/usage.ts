/** What a control means: its usage page in the upper 16 bits, and its id in the lower. */
export type Usage = number;

export const PAGES = {
  desktop: 0x01,
  keyboard: 0x07,
  led: 0x08,
  button: 0x09,
  ordinal: 0x0a,
} as const;

const IDS_PER_PAGE = 0x1_0000;

export function usageOn(page: number, id: number): Usage {
  return (page % IDS_PER_PAGE) * IDS_PER_PAGE + idOf(id);
}

export function pageOf(usage: Usage): number {
  return Math.floor(usage / IDS_PER_PAGE);
}

function idOf(usage: Usage): number {
  return usage % IDS_PER_PAGE;
}

export const CARD_READER = usageOn(0xffca, 0x01);
export const MOUSE = usageOn(PAGES.desktop, 0x02);
export const JOYSTICK = usageOn(PAGES.desktop, 0x04);
export const GAMEPAD = usageOn(PAGES.desktop, 0x05);
export const KEYBOARD = usageOn(PAGES.desktop, 0x06);
export const KEYPAD = usageOn(PAGES.desktop, 0x07);
export const MULTI_AXIS = usageOn(PAGES.desktop, 0x08);
const HAT = usageOn(PAGES.desktop, 0x39);

const FIRST_AXIS = usageOn(PAGES.desktop, 0x30);
const AXES = ['x', 'y', 'z', 'rx', 'ry', 'rz', 'slider', 'dial', 'wheel'];

const NUMBERED_PAGES = new Map<number, string>([
  [PAGES.keyboard, 'key'],
  [PAGES.led, 'led'],
  [PAGES.button, 'button'],
  [PAGES.ordinal, 'ordinal'],
]);

export function hex16(value: number): string {
  return value.toString(16).padStart(4, '0');
}

/** `button:3`, `axis:x` or `hat`; for a usage with no name of its own, `usage:ff00.0001`. */
export function usageName(usage: Usage): string {
  if (usage === HAT) return 'hat';

  const axis = AXES[usage - FIRST_AXIS];
  if (axis) return `axis:${axis}`;

  const kind = NUMBERED_PAGES.get(pageOf(usage));
  return kind ? `${kind}:${idOf(usage)}` : `usage:${hex16(pageOf(usage))}.${hex16(idOf(usage))}`;
}
