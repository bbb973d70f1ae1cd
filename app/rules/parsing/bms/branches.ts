import { t } from '../../../ui-text.ts';
import { CHART_LIMITS, enforceLimit } from '../../chart/limits.ts';
import { quote, type Warnings } from '../../chart/warnings.ts';
import type { HeaderSentence, Sentence } from './sentences.ts';
import { numberIn } from './values.ts';

/** The value, from 1 to `range`, of the `index`-th `#RANDOM` or `#SWITCH` that is reached. */
export type Draw = (range: number, index: number) => number;

interface Block {
  readonly kind: 'RANDOM' | 'IF' | 'SWITCH';
  readonly line: number;
  /** What its branches are compared with. NaN matches none. */
  readonly value: number;
  state: 'seeking' | 'taken' | 'done';
}

/** A number may follow with no space. `RONDAM`, `IFEND` and `END IF` are slips in real charts. */
const CONTROL =
  /^((?:SET|END)?(?:RANDOM|SWITCH)|RONDAM|(?:ELSE|END)?IF|IFEND|ELSE|END|CASE|DEF|SKIP|ENDSW)(\d*)$/;

/** Keeps the sentences that the draws select. A skipped branch draws nothing. */
export function followBranches(
  sentences: readonly Sentence[],
  draw: Draw,
  warnings: Warnings,
): { chosen: Sentence[]; draws: number[] } {
  const flow = new ControlFlow(draw, warnings);
  const chosen = sentences.filter(
    (sentence) => !(sentence.kind === 'header' && flow.obey(sentence)) && flow.isActive,
  );

  flow.closeFrom(0);
  return { chosen, draws: flow.draws };
}

class ControlFlow {
  readonly draws: number[] = [];
  isActive = true;

  readonly #blocks: Block[] = [];
  readonly #draw: Draw;
  readonly #warnings: Warnings;

  constructor(draw: Draw, warnings: Warnings) {
    this.#draw = draw;
    this.#warnings = warnings;
  }

  /** False if the sentence is no control command. */
  obey(sentence: HeaderSentence): boolean {
    const match = CONTROL.exec(sentence.name);
    if (match === null) return false;

    const [, name = '', digits = ''] = match;
    this.#run({ ...sentence, name, value: digits || sentence.value });
    this.isActive = this.#blocks.every((block) => block.state === 'taken');
    return true;
  }

  /** Only a `#RANDOM` needs no end of its own. */
  closeFrom(depth: number): void {
    for (const { kind, line } of this.#blocks.splice(depth)) {
      if (kind !== 'RANDOM') this.#warnings.atLine(line, t`#${kind} is never closed`);
    }
  }

  #run(command: HeaderSentence): void {
    switch (command.name) {
      case 'RANDOM':
      case 'RONDAM':
        this.#openRandom(command, this.#drawFor(command));
        break;
      case 'SETRANDOM':
        this.#openRandom(command, this.#numberOf(command));
        break;
      case 'IF':
        this.#openIf(command);
        break;
      case 'ELSEIF':
      case 'ELSE':
        this.#else(command);
        break;
      case 'ENDIF':
      case 'IFEND':
      case 'END':
        this.#close(command, 'IF');
        break;
      case 'ENDRANDOM':
        this.#close(command, 'RANDOM');
        break;
      case 'SWITCH':
        this.#open('SWITCH', command, this.#drawFor(command), 'seeking');
        break;
      case 'SETSWITCH':
        this.#open('SWITCH', command, this.#numberOf(command), 'seeking');
        break;
      case 'CASE':
      case 'DEF':
        this.#case(command);
        break;
      case 'SKIP':
        this.#skip(command);
        break;
      case 'ENDSW':
      case 'ENDSWITCH':
        this.#close(command, 'SWITCH');
        break;
    }
  }

  #openRandom(command: HeaderSentence, value: number): void {
    if (this.#blocks.at(-1)?.kind === 'RANDOM') this.#blocks.pop();
    this.#open('RANDOM', command, value, 'taken');
  }

  #openIf(command: HeaderSentence): void {
    // Testing one draw inside its own branch is pointless, so an #ENDIF was forgotten.
    if (this.#blocks.at(-1)?.kind === 'IF') this.closeFrom(this.#blocks.length - 1);

    const value = this.#innermost(command, 'RANDOM')?.value ?? NaN;
    this.#open('IF', command, value, value === this.#numberOf(command) ? 'taken' : 'seeking');
  }

  #else(command: HeaderSentence): void {
    const block = this.#returnTo(command, 'IF');
    if (block === undefined) return;

    if (block.state !== 'seeking') block.state = 'done';
    else if (command.name === 'ELSE' || this.#matches(command, block)) block.state = 'taken';
  }

  /** A case that was taken falls through to the next, until `#SKIP`. */
  #case(command: HeaderSentence): void {
    const block = this.#returnTo(command, 'SWITCH');
    if (block?.state !== 'seeking') return;

    if (command.name === 'DEF' || this.#matches(command, block)) block.state = 'taken';
  }

  #matches(command: HeaderSentence, block: Block): boolean {
    return block.value === this.#numberOf(command);
  }

  #skip(command: HeaderSentence): void {
    const block = this.#innermost(command, 'SWITCH');
    if (block !== undefined && this.isActive) block.state = 'done';
  }

  #open(kind: Block['kind'], { line }: HeaderSentence, value: number, state: Block['state']): void {
    this.#blocks.push({ kind, line, value, state });
    enforceLimit(this.#blocks.length, CHART_LIMITS.nesting, t`nested blocks at line ${line}`);
  }

  #close(command: HeaderSentence, kind: Block['kind']): void {
    if (this.#returnTo(command, kind) !== undefined) this.#blocks.pop();
  }

  /** Closes whatever is open inside the innermost block of this kind. */
  #returnTo(command: HeaderSentence, kind: Block['kind']): Block | undefined {
    const block = this.#innermost(command, kind);
    if (block !== undefined) this.closeFrom(this.#blocks.lastIndexOf(block) + 1);
    return block;
  }

  #innermost({ name, line }: HeaderSentence, kind: Block['kind']): Block | undefined {
    const block = this.#blocks.findLast((candidate) => candidate.kind === kind);
    if (block === undefined) this.#warnings.atLine(line, t`#${name} has no #${kind}`);
    return block;
  }

  #drawFor(command: HeaderSentence): number {
    if (!this.isActive) return NaN;

    const range = this.#numberOf(command, 1);
    if (Number.isNaN(range)) return NaN;

    const value = this.#draw(range, this.draws.length);
    this.draws.push(value);
    return value;
  }

  #numberOf({ name, value, line }: HeaderSentence, least = 0): number {
    const number = numberIn(value);
    if (Number.isInteger(number) && number >= least) return number;

    this.#warnings.atLine(
      line,
      t`#${name} needs a whole number from ${least}, not ${quote(value)}`,
    );
    return NaN;
  }
}
