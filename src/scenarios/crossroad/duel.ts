import { FORGOTTEN_WITHIN } from '../../affect/gauge.ts';
import type { Random } from '../../core/random.ts';
import type { Row } from '../../core/simulation.ts';
import { isInterchangeable } from '../../speech/impoliteness.ts';
import { type Line, linesFor, type PhraseBank, type Register, Speaker, wording } from '../../speech/index.ts';
import { COOLING_PER_LINE } from '../../speech/offence.ts';
import { phrasesParameter } from '../phrase-file.ts';
import type { Motorist } from './motorist.ts';

// The duel is ours. It joins Krueger et al.'s politeness to Campano & Sabouret's choice of words.

export const LINE_SECONDS = 2;
const MOST_LINES = 6;
/** A hearer whose concession reaches this gives way. */
export const YIELDS_AT = 0.5;
const GRATITUDE = 0.2;

/** The lines for demanding the way, and for giving it. */
export interface DuelLines {
  readonly claims: readonly Line[];
  readonly concessions: readonly Line[];
}

/** Something said, and how it left the hearer. */
export interface Remark {
  readonly speaker: Motorist;
  readonly hearer: Motorist;
  readonly text: string;
  readonly register: Register;
  /** The anger that the line tends to cause. */
  readonly rudeness: number;
  readonly hearerAnger: number;
  readonly hearerFear: number;
  readonly hearerConcession: number;
}

const ABOUT_PHRASES = 'your own lines for duels, with the intents "claim way" and "give way"';
export const phrases = phrasesParameter(ABOUT_PHRASES, 'claim way', 'give way');

export function duelLinesOf(bank: PhraseBank | undefined): DuelLines {
  return { claims: linesFor('claim way', bank), concessions: linesFor('give way', bank) };
}

export function remarkRow({ speaker, hearer, ...rest }: Remark): Row {
  return { speaker: speaker.name, hearer: hearer.name, ...rest };
}

/** One side of a duel. */
export class Duellist {
  /** It feels with the driver's mind, and speaks with the traits that the driver came with. */
  readonly voice: Speaker;
  /** Frozen for the duel. */
  readonly politeness: number;
  /** Before anyone has spoken. */
  readonly opening: { readonly anger: number; readonly concession: number };
  rudenessHeard = 0;
  readonly #opponent: string;

  constructor(
    readonly driver: Motorist,
    opponent: Motorist,
  ) {
    const { name, mind } = driver;
    this.#opponent = opponent.name;
    this.politeness = driver.politeness;
    this.voice = new Speaker({ name, mind, personality: mind.shiftedPersonality, imposed: 'consultative' });
    // The gauges keep these within their bounds.
    mind.set('anger', driver.negativeAffect, opponent.name);
    mind.set('dominance', mind.baseline.dominance - opponent.mind.baseline.dominance, opponent.name);
    this.opening = { anger: this.anger, concession: this.concession };
  }

  get anger(): number {
    return this.driver.mind.value('anger', this.#opponent);
  }

  get fear(): number {
    return this.driver.mind.value('fear', this.#opponent);
  }

  /** How near it is to giving way. */
  get concession(): number {
    return this.politeness + 0.5 * this.fear - 0.5 * this.anger;
  }

  /** Feels a line. An emotion that the line does not feed cools. */
  hear(line: Line, { voice }: Duellist): void {
    const fed = this.voice.feel(line, voice).map(({ gauge }) => gauge);
    for (const gauge of ['anger', 'fear'] as const) {
      const left = this[gauge] - COOLING_PER_LINE;
      if (!fed.includes(gauge)) this.driver.mind.set(gauge, left < FORGOTTEN_WITHIN ? 0 : left, this.#opponent);
    }
    this.rudenessHeard += line.anger;
  }

  /** Only liking outlasts a duel. */
  leave(): void {
    for (const gauge of ['anger', 'fear', 'dominance']) this.driver.mind.clear(gauge, this.#opponent);
  }
}

/** Two drivers who take turns to demand the way. Call `speak` until there is a `yielder`, then `end`, and have each `leave`. */
export class Duel {
  /** The first speaker, then the second. */
  readonly sides: readonly [Duellist, Duellist];
  readonly remarks: Remark[] = [];
  yielder: Motorist | undefined;
  readonly #spent: Line[] = [];
  readonly #duelLines: DuelLines;
  readonly #random: Random;

  /** The less polite speaks first, or `one` if they are alike. */
  constructor(one: Motorist, other: Motorist, duelLines: DuelLines, random: Random) {
    const [a, b] = [new Duellist(one, other), new Duellist(other, one)];
    this.sides = b.politeness < a.politeness ? [b, a] : [a, b];
    this.#duelLines = duelLines;
    this.#random = random;
  }

  speak(): Remark {
    const [first, second] = this.sides;
    const [speaker, hearer] = this.remarks.length % 2 === 0 ? [first, second] : [second, first];
    const remark = this.#say(speaker, hearer, this.#duelLines.claims, true);
    if (hearer.concession >= YIELDS_AT) this.yielder = hearer.driver;
    else if (this.remarks.length === MOST_LINES)
      this.yielder = (second.concession > first.concession ? second : first).driver;
    return remark;
  }

  /** The yielder has the last word, which changes nothing. The other likes it more, and both brood on what they heard. */
  end(): Remark {
    const [first, second] = this.sides;
    const [loser, winner] = first.driver === this.yielder ? [first, second] : [second, first];
    winner.driver.mind.stimulate('liking', GRATITUDE, loser.driver.name);
    for (const { driver, rudenessHeard } of this.sides) driver.brood(rudenessHeard);
    return this.#say(loser, winner, this.#duelLines.concessions, false);
  }

  /** Leaves out what has been said, but only where other words have the same effect. */
  #unspent(lines: readonly Line[]): Line[] {
    const spent = this.#spent;
    return lines.filter(
      (line) =>
        !spent.includes(line) || lines.every((other) => spent.includes(other) || !isInterchangeable(line, other)),
    );
  }

  #say(speaker: Duellist, hearer: Duellist, lines: readonly Line[], heeded: boolean): Remark {
    const line = speaker.voice.say(this.#unspent(lines), hearer.driver.name, this.#random);
    this.#spent.push(line);
    if (heeded) hearer.hear(line, speaker);
    const remark = {
      speaker: speaker.driver,
      hearer: hearer.driver,
      text: wording(line, hearer.driver.name),
      register: line.register,
      rudeness: line.anger,
      hearerAnger: hearer.anger,
      hearerFear: hearer.fear,
      hearerConcession: hearer.concession,
    };
    this.remarks.push(remark);
    return remark;
  }
}
