/** The cabinet's one palette. The style sheets get it as `--name` properties. */
export const PALETTE = {
  night: 0x070a16,
  panel: 0x0f1630,
  line: 0x27335c,
  dim: 0x8493bf,
  text: 0xeef3ff,
  cyan: 0x2fe6ff,
  blue: 0x3d8bff,
  magenta: 0xff3fa8,
  red: 0xff4152,
  amber: 0xffc23d,
  green: 0x4dea8f,
  violet: 0xb580ff,
} as const;

export const WHITE = 0xffffff;
export const BLACK = 0x000000;

export const GRADE_COLOURS = {
  pgreat: PALETTE.cyan,
  great: PALETTE.amber,
  good: PALETTE.green,
  bad: PALETTE.violet,
  poor: PALETTE.red,
  emptyPoor: PALETTE.red,
} as const;

export const SLIP_COLOURS = { fast: PALETTE.blue, slow: PALETTE.magenta } as const;

const DIFFICULTY_COLOURS = [
  PALETTE.dim,
  PALETTE.green,
  PALETTE.blue,
  PALETTE.amber,
  PALETTE.red,
  PALETTE.violet,
];

export function difficultyColour(difficulty: number): number {
  return DIFFICULTY_COLOURS[difficulty] ?? PALETTE.dim;
}

/** `share` of the way from one colour to another. */
export function mixed(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function cssColour(colour: number, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${alpha})`;
}

export function applyPalette(style: CSSStyleDeclaration): void {
  for (const [name, colour] of Object.entries(PALETTE)) {
    style.setProperty(`--${name}`, cssColour(colour));
  }
}

export const FONT_FAMILY = 'Oxanium, "Noto Sans JP", "Noto Sans KR", sans-serif';

export const GAUGE_COLOURS = {
  'assist-easy': PALETTE.violet,
  easy: PALETTE.green,
  normal: PALETTE.cyan,
  hard: PALETTE.red,
  'ex-hard': PALETTE.amber,
  hazard: PALETTE.text,
  course: PALETTE.red,
  class: PALETTE.red,
  'ex-class': PALETTE.amber,
  'ex-hard-class': PALETTE.text,
} as const;

export const LAMP_COLOURS = {
  'no-play': PALETTE.line,
  failed: 0x8f2230,
  'assist-easy': PALETTE.violet,
  easy: PALETTE.green,
  normal: PALETTE.blue,
  hard: PALETTE.text,
  'ex-hard': PALETTE.amber,
  'full-combo': PALETTE.cyan,
} as const;
