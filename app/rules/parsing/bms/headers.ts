import { t, type UiText } from '../../../ui-text.ts';
import type { FrameWindows, GaugeTotal, JudgeRank } from '../../chart/chart.ts';
import { FRAME_WINDOWS_RULE, toFrameWindows } from '../../chart/frame-windows.ts';
import { CHART_LIMITS } from '../../chart/limits.ts';
import { quote, type Warnings } from '../../chart/warnings.ts';
import { idAt, idOf, type Base } from './ids.ts';
import type { HeaderSentence } from './sentences.ts';
import {
  croppedImageOf,
  numberIn,
  timedStopOf,
  withoutComment,
  type CroppedImage,
  type TimedStop,
} from './values.ts';

const DEFAULT_BPM = 130;

/** Commands of other players and editors, which change nothing here and deserve no warning. */
const IGNORED = new RegExp(
  '^(PLAYER|BACKBMP|COMMENT|MAKER|URL|EMAIL|BASEBPM|OPTION|CHARSET|CHARFILE|' +
    'MIDIFILE|CDDA|WAVCMD|POORBGA|PATH_WAV|MOVIE|VIDEO.*|MATERIALS.*|DIVIDEPROP|OCT/FP|EXTCHR|' +
    '(ARGB|SWBGA|EXBMP|EXWAV|TEXT|SONG|SEEK|CHANGEOPTION)..)$',
);

interface NumberRule {
  readonly wanted: UiText;
  readonly accepts: (value: number) => boolean;
}

const ANY: NumberRule = { wanted: t`a number`, accepts: Number.isFinite };
const POSITIVE: NumberRule = { wanted: t`a number above 0`, accepts: (value) => value > 0 };
const NOT_NEGATIVE: NumberRule = { wanted: t`a number from 0`, accepts: (value) => value >= 0 };
const TEMPO: NumberRule = {
  wanted: t`a tempo above 0`,
  accepts: (value) => value >= CHART_LIMITS.slowestBpm,
};

function oneOf(...choices: number[]): NumberRule {
  return { wanted: t`one of ${choices.join(', ')}`, accepts: (value) => choices.includes(value) };
}

/** What the header lines say. Each holds for the whole file, and the last of a name wins. */
export class Headers {
  title = '';
  artist = '';
  genre = '';
  readonly subtitles: string[] = [];
  readonly subartists: string[] = [];
  stageFile: string | null = null;
  bannerFile: string | null = null;
  previewFile: string | null = null;
  level = 0;
  difficulty = 0;
  bpm = DEFAULT_BPM;
  rank: JudgeRank = { kind: 'default' };
  total: GaugeTotal = { kind: 'default' };
  frameWindows: FrameWindows | null = null;
  base: Base = 36;
  /** `#LNTYPE`: 1 pairs a start with an end, 2 holds for as long as objects follow each other. */
  longNoteNotation = 1;
  /** `#LNMODE`, as `longNoteTypeOf` takes it. */
  longNoteMode = 0;
  /** `#LNOBJ` */
  longNoteEndId: number | null = null;

  /** `#VOLWAV`, from 0 to 1. */
  gain = 1;

  readonly soundFiles = new Map<number, string>();
  readonly imageFiles = new Map<number, string>();
  readonly bpms = new Map<number, number>();
  /** In 192nds of a 4/4 measure. */
  readonly stops = new Map<number, number>();
  readonly timedStops: TimedStop[] = [];
  /** `#EXRANKxx`, as `#DEFEXRANK` counts. */
  readonly rankPercents = new Map<number, number>();
  readonly crops = new Map<number, CroppedImage>();
  readonly scrolls = new Map<number, number>();
  readonly speeds = new Map<number, number>();

  readonly #warnings: Warnings;

  constructor(sentences: readonly HeaderSentence[], warnings: Warnings) {
    this.#warnings = warnings;

    // The base comes first, because it decides how every id is read.
    for (const sentence of sentences) {
      if (sentence.name !== 'BASE') continue;
      this.base = this.#number(sentence, oneOf(16, 36, 62)) === 62 ? 62 : 36;
    }

    for (const sentence of sentences) {
      const isKnown = this.#define(sentence) || this.#set(sentence) || IGNORED.test(sentence.name);
      if (!isKnown)
        warnings.atLine(sentence.line, t`unknown command ${quote(`#${sentence.name}`)}`);
    }
  }

  /** `#WAV01` and the like. False for any other name. */
  #define(sentence: HeaderSentence): boolean {
    switch (sentence.name.slice(0, -2)) {
      case 'WAV':
        return this.#store(this.soundFiles, sentence, sentence.value || undefined);
      case 'BMP':
        return this.#store(this.imageFiles, sentence, sentence.value || undefined);
      case 'BPM':
      case 'EXBPM':
        // `#BPM95` may be a tempo that has lost its space.
        if (sentence.value === '')
          this.#warnings.atLine(sentence.line, t`#${sentence.name} has no value`);
        return this.#store(this.bpms, sentence, this.#number(sentence, TEMPO));
      case 'STOP':
        return this.#store(this.stops, sentence, this.#stopLength(sentence));
      case 'EXRANK':
        return this.#store(this.rankPercents, sentence, this.#number(sentence, POSITIVE));
      case 'BGA':
      case '@BGA':
        return this.#store(this.crops, sentence, this.#crop(sentence));
      case 'SCROLL':
        return this.#store(this.scrolls, sentence, this.#number(sentence, ANY));
      case 'SPEED':
        return this.#store(this.speeds, sentence, this.#number(sentence, ANY));
      default:
        return false;
    }
  }

  #store<Value>(table: Map<number, Value>, sentence: HeaderSentence, value?: Value): boolean {
    const id = idAt(sentence.spelling, sentence.spelling.length - 2, this.base);
    if (id >= 0 && value !== undefined) table.set(id, value);
    return id >= 0;
  }

  /** False for an unknown name. */
  #set(sentence: HeaderSentence): boolean {
    const { value } = sentence;

    switch (sentence.name) {
      case 'TITLE':
        this.title = value || this.title;
        break;
      case 'SUBTITLE':
        if (value !== '') this.subtitles.push(value);
        break;
      case 'ARTIST':
        this.artist = value || this.artist;
        break;
      case 'SUBARTIST':
        if (value !== '') this.subartists.push(value);
        break;
      case 'GENRE':
      case 'GENLE':
        this.genre = value || this.genre;
        break;
      case 'STAGEFILE':
        this.stageFile = value || this.stageFile;
        break;
      case 'BANNER':
        this.bannerFile = value || this.bannerFile;
        break;
      case 'PREVIEW':
        this.previewFile = value || this.previewFile;
        break;
      case 'PLAYLEVEL':
        // Levels such as `???` are a style, not a slip.
        this.level = Math.max(0, Math.trunc(numberIn(value)) || 0);
        break;
      case 'DIFFICULTY':
        this.difficulty = this.#number(sentence, oneOf(0, 1, 2, 3, 4, 5)) ?? this.difficulty;
        break;
      case 'BPM':
        this.bpm = this.#number(sentence, TEMPO) ?? this.bpm;
        break;
      case 'RANK': {
        const rank = this.#number(sentence, oneOf(0, 1, 2, 3, 4));
        if (rank !== undefined) this.rank = { kind: 'rank', rank };
        break;
      }
      case 'DEFEXRANK': {
        const percent = this.#number(sentence, POSITIVE);
        if (percent !== undefined) this.rank = { kind: 'defexrank', percent };
        break;
      }
      case 'TOTAL': {
        const total = this.#number(sentence, POSITIVE);
        if (total !== undefined) this.total = { kind: 'absolute', value: total };
        break;
      }
      case 'VOLWAV':
        // As in beatoraja, it only ever lowers the volume: real charts have 0 and 500 for the usual.
        this.gain = Math.min(1, (this.#number(sentence, NOT_NEGATIVE) ?? 0) / 100 || 1);
        break;
      case 'STP': {
        const stop = timedStopOf(value);
        if (stop) this.timedStops.push(stop);
        else this.#reject(sentence, t`needs a place and milliseconds, as in 001.500 250`);
        break;
      }
      case 'JUDGEFRAMES':
        this.frameWindows = this.#frameWindows(sentence);
        break;
      case 'LNTYPE':
        this.longNoteNotation = this.#number(sentence, oneOf(0, 1, 2)) ?? this.longNoteNotation;
        break;
      case 'LNMODE':
        this.longNoteMode = this.#number(sentence, oneOf(0, 1, 2, 3)) ?? this.longNoteMode;
        break;
      case 'LNOBJ':
        this.longNoteEndId = this.#id(sentence) ?? this.longNoteEndId;
        break;
      default:
        return sentence.name === 'BASE';
    }
    return true;
  }

  #number(sentence: HeaderSentence, rule: NumberRule): number | undefined {
    const number = numberIn(sentence.value);
    if (rule.accepts(number)) return number;

    this.#reject(sentence, t`needs ${rule.wanted}`);
    return undefined;
  }

  #stopLength(sentence: HeaderSentence): number | undefined {
    const length = this.#number(sentence, ANY);
    if (length === undefined || length >= 0) return length;

    this.#warnings.atLine(sentence.line, t`a negative stop is read as a positive one`);
    return -length;
  }

  #id(sentence: HeaderSentence): number | undefined {
    const id = idOf(withoutComment(sentence.value).padStart(2, '0'), this.base);
    if (id >= 0) return id;

    this.#reject(sentence, t`needs an id of two digits`);
    return undefined;
  }

  #crop(sentence: HeaderSentence): CroppedImage | undefined {
    const cropped = croppedImageOf(sentence.value, this.base, sentence.name.startsWith('@'));
    if (!cropped) this.#reject(sentence, t`needs a picture's id and six whole numbers`);
    return cropped;
  }

  #frameWindows(sentence: HeaderSentence): FrameWindows | null {
    const pairs = withoutComment(sentence.value).split(/(?<=\d)\s+(?=[-+\d])/, 5);
    const windows = toFrameWindows(
      pairs.map((pair) => pair.split(',', 3).map((edge) => numberIn(edge.trim()))),
    );

    if (windows === null) this.#reject(sentence, FRAME_WINDOWS_RULE);
    return windows;
  }

  /** Editors write every header, filled in or not, so an empty one passes in silence. */
  #reject({ name, value, line }: HeaderSentence, need: UiText): void {
    if (value !== '') this.#warnings.atLine(line, t`#${name} ${need}, not ${quote(value)}`);
  }
}
