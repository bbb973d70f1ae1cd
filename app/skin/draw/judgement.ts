import { GRADES, keepsCombo } from '../../rules/rule-sets/grade.ts';
import type { ObjectOf } from '../format/skin.ts';
import type { Drawing, DrawObject } from './drawing.ts';
import { imageDrawer } from './images.ts';
import { numberDrawerOf } from './numbers.ts';
import { poseReaderOf } from './pose.ts';

const AT_FULL_GAUGE = 6;

/** The latest judgement's word, and the combo beside it. */
export function judgementDrawer(judge: ObjectOf<'judge'>, drawing: Drawing): DrawObject {
  const { pen } = drawing;

  const words = judge.words.map((part) => {
    if (part?.object.kind !== 'image') return null;
    const { object, placing } = part;
    return {
      placing,
      readPose: poseReaderOf(placing, drawing),
      draw: imageDrawer(object, drawing),
    };
  });
  const combos = judge.combos.map((part) => {
    if (part?.object.kind !== 'value') return null;
    const { object, placing } = part;
    const keyframes = placing.keyframes.map((each) => ({
      ...each,
      x: each.x - Math.trunc((each.w * object.digit) / 2),
    }));
    return {
      placing,
      readPose: poseReaderOf({ ...placing, keyframes }, drawing, true),
      draw: numberDrawerOf({ ...object, align: 2, padding: 0 }, drawing),
    };
  });

  return (_, facts) => {
    const latest = facts.judgements[judge.side];
    if (!latest) return;
    const grade = GRADES.indexOf(latest.grade);
    const at = grade === 0 && facts.gauge.percent === 100 ? AT_FULL_GAUGE : grade;
    const word = words[at] ?? words[grade];
    const wordPose = word?.readPose(facts);
    if (!word || !wordPose) return;

    const combo = keepsCombo(latest.grade) ? (combos[at] ?? combos[grade]) : null;
    const comboPose = combo?.readPose(facts);
    if (combo && comboPose) {
      comboPose.x += wordPose.x;
      comboPose.y += wordPose.y;
      pen.take(comboPose, combo.placing);
      const width = combo.draw(comboPose, facts, latest.combo);
      if (judge.shift) wordPose.x -= width / 2;
    }
    pen.take(wordPose, word.placing);
    word.draw(wordPose, facts);
  };
}
