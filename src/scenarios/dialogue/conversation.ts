import type { Appraisal } from '../../affect/appraisal.ts';
import { InputError } from '../../core/input-error.ts';
import { type Random, randomStream } from '../../core/random.ts';
import { isInterchangeable } from '../../speech/impoliteness.ts';
import { type Line, linesFor, wording } from '../../speech/phrase-bank.ts';
import { naturalRegister, REGISTERS, registerGap } from '../../speech/registers.ts';
import { Speaker } from '../../speech/speaker.ts';
import type { Character } from '../parameters.ts';
import type { DialogueValues } from './parameters.ts';

/** The first speaker, or the second. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
/** The kind of line that each topic calls for. */
export const INTENTS = { argument: 'argue', road: 'claim way' } as const;
export const EMOTIONS_FELT = ['anger', 'fear'] as const;

/** What one speaker feels about the other. */
export type Feelings = Readonly<Record<(typeof EMOTIONS_FELT)[number], number>>;

export interface Remark {
  readonly side: Side;
  readonly line: Line;
  readonly text: string;
  /** By the paper: it can anger, or is not in the expected register. */
  readonly isImpolite: boolean;
  /** Each side's, once the line has been heard. */
  readonly feelings: readonly [Feelings, Feelings];
}

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

function characters({ cast, first, second }: DialogueValues): [Character, Character] {
  const [one, other] = cast ?? [
    { name: 'Ada', personality: first },
    { name: 'Basil', personality: second },
  ];
  if (one === undefined || other === undefined) throw new InputError('cast has 1 member, but a dialogue needs 2.');
  return [one, one.name === other.name ? { ...other, name: `${other.name} (2)` } : other];
}

function speakerOn(side: Side, values: DialogueValues): Speaker {
  const cast = characters(values);
  const { name, personality } = cast[side];
  const who = side === 0 ? 'first' : 'second';
  const chosen = values[`${who}Register`];
  const natural = chosen === 'auto' ? naturalRegister(personality) : chosen;
  const mastered = REGISTERS.filter((register) => registerGap(register, natural) <= values[`${who}Range`]);
  const imposed = values.imposed === 'none' ? undefined : values.imposed;
  const speaker = new Speaker({ name, personality, natural, mastered, imposed });
  const other = cast[otherSide(side)].name;
  speaker.mind.set('anger', values[`${who}Anger`], other);
  speaker.mind.set('fear', values[`${who}Fear`], other);
  speaker.mind.set('liking', values[`${who}Liking`], other);
  speaker.mind.set('dominance', side === 0 ? values.dominance : 0 - values.dominance, other);
  return speaker;
}

/** Two speakers who take turns. */
export class Conversation {
  readonly speakers: readonly [Speaker, Speaker];
  readonly length: number;
  readonly opening: readonly [Feelings, Feelings];
  readonly remarks: Remark[] = [];
  readonly #lines: readonly Line[];
  readonly #timesSaid = new Map<Line, number>();
  readonly #random: Random;

  constructor(values: DialogueValues, seed: string) {
    this.speakers = [speakerOn(0, values), speakerOn(1, values)];
    this.length = values.lines;
    this.opening = this.feelings;
    this.#lines = linesFor(INTENTS[values.topic], values.phrases);
    this.#random = randomStream(seed, 'dialogue');
  }

  get feelings(): readonly [Feelings, Feelings] {
    const [first, second] = this.speakers;
    const of = ({ mind }: Speaker): Feelings => ({ anger: mind.level('anger'), fear: mind.level('fear') });
    return [of(first), of(second)];
  }

  /** Plays one line. False once all are spoken. */
  step(): boolean {
    if (this.remarks.length >= this.length) return false;
    const side = (this.remarks.length % 2) as Side;
    const [speaker, hearer] = [this.speakers[side], this.speakers[otherSide(side)]];
    const line = this.#freshWording(speaker.say(this.#lines, hearer.name, this.#random));
    hearer.hear(line, speaker);
    const isImpolite = line.anger > 0 || line.register !== speaker.expected;
    this.remarks.push({ side, line, text: wording(line, hearer.name), isImpolite, feelings: this.feelings });
    return true;
  }

  /** What the last line did to one side. */
  changes(side: Side): Appraisal[] {
    const last = this.remarks.at(-1);
    if (last === undefined) return [];
    const object = this.speakers[otherSide(side)].name;
    const earlier = (this.remarks.at(-2)?.feelings ?? this.opening)[side];
    return EMOTIONS_FELT.flatMap((gauge) => {
      const [before, after] = [earlier[gauge], last.feelings[side][gauge]];
      const row = after > before ? `heard "${last.text}"` : 'cooled off';
      return before === after ? [] : [{ row, gauge, object, before, after }];
    });
  }

  /** The least worn of the lines that the model cannot tell from this one. */
  #freshWording(chosen: Line): Line {
    const wear = (line: Line): number => this.#timesSaid.get(line) ?? 0;
    const freshest = this.#lines.reduce(
      (best, line) => (isInterchangeable(line, best) && wear(line) < wear(best) ? line : best),
      chosen,
    );
    this.#timesSaid.set(freshest, wear(freshest) + 1);
    return freshest;
  }
}
