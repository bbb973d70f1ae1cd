import type { Model } from '../model/model.ts';
import type { BoardSubject, ScoreBoard } from '../model/records/score-board.ts';
import { bokutachiUserOf } from '../model/bokutachi-user.ts';
import { ongoing, type Ongoing } from './effects.ts';

/** Keeps a screen's score boards fresh, where there are any: at an event, or for a user of Bokutachi. */
export class ScoreBoards {
  #latest = { key: '', boards: [] as readonly ScoreBoard[] };

  /** Never those of another chart. */
  of(model: Model, subject: BoardSubject | undefined): readonly ScoreBoard[] {
    return this.#latest.key === keyOf(model, subject) ? this.#latest.boards : [];
  }

  ongoing(model: Model, subject: BoardSubject | undefined): Ongoing[] {
    const key = keyOf(model, subject);
    if (!subject || key === null) return [];
    const onNews = (boards: readonly ScoreBoard[]): unknown => (this.#latest = { key, boards });
    return [ongoing('watchScoreBoards', key, subject, { onNews })];
  }
}

function keyOf(model: Model, subject: BoardSubject | undefined): string | null {
  const viewer =
    model.game?.board === 'event' ? '' : subject?.keyCount ? bokutachiUserOf(model) : null;
  return subject && viewer !== null ? `${viewer} ${subject.sha256 ?? ''}` : null;
}
