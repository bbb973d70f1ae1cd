import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { TIMED_GRADES } from '../../app/rules/rule-sets/grade.ts';
import { GRADE_COLOURS } from '../../renderer/theme/palette.ts';

/** Where a 1280x720 screen has the judgement of single play, clear of the turntable's red notes. */
const JUDGEMENT_BOXES = {
  left: { x: 120, y: 310, width: 180, height: 56 },
  right: { x: 980, y: 310, width: 180, height: 56 },
};
const CHANNEL_TOLERANCE = 12;
/** The shortest word has several times as many. */
const PIXELS_OF_A_WORD = 300;

/** The grade that a screenshot shows, told by its colour. */
export async function judgementOnScreen(page: Page, side: keyof typeof JUDGEMENT_BOXES = 'left') {
  const { x, y, width, height } = JUDGEMENT_BOXES[side];
  const picture = decode(
    await page.screenshot({ clip: { x, y, width, height }, caret: 'initial' }),
  );

  return [...TIMED_GRADES, 'poor' as const].find(
    (grade) => countPixels(picture, GRADE_COLOURS[grade]) >= PIXELS_OF_A_WORD,
  );
}

/** Every change of the judgement on screen, until `playing` settles. */
export async function judgementsDuring(
  playing: Promise<unknown>,
  page: Page,
  side?: keyof typeof JUDGEMENT_BOXES,
) {
  const play = { isOver: false };
  const seen: string[] = [];

  const watch = async () => {
    while (!play.isOver) {
      const grade = await judgementOnScreen(page, side);
      if (grade && grade !== seen.at(-1)) seen.push(grade);
    }
  };
  await Promise.all([watch(), playing.finally(() => (play.isOver = true))]);
  return seen;
}

export function countPixels({ data, channels }: ReturnType<typeof decode>, colour: number) {
  const wanted = [colour >> 16, (colour >> 8) & 255, colour & 255];
  let count = 0;

  for (let at = 0; at < data.length; at += channels) {
    if (wanted.every((level, index) => Math.abs(data[at + index] - level) <= CHANNEL_TOLERANCE)) {
      count++;
    }
  }
  return count;
}
