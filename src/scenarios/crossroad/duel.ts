import type { Personality } from '../../core/personality.ts';
import type { Random } from '../../core/random.ts';
import type { Row } from '../../core/simulation.ts';
import { type Line, linesFor, type PhraseBank, type Register, Speaker, wording } from '../../speech/index.ts';
import { checkedPhraseBank } from '../../speech/phrase-bank.ts';
import type { DataParameter } from '../parameters.ts';
import { examplePhrases, parsePhraseBank } from '../phrase-file.ts';
import type { Driver } from './driver.ts';

// The duel is ours. It joins Krueger et al.'s politeness to Campano & Sabouret's choice of words.

export const LINE_SECONDS = 2;
const MOST_LINES = 6;
/** A hearer whose concession reaches this gives way. */
export const YIELDS_AT = 0.5;
const GRATITUDE = 0.2;

/** How a driver comes to a duel. */
export interface Temper {
  /** As its feelings have shifted it. */
  readonly personality: Personality;
  readonly politeness: number;
  readonly anger: number;
  readonly liking: number;
  readonly dominance: number;
}

/** The lines for demanding the way, and for giving it. */
export interface Script {
  readonly claims: readonly Line[];
  readonly concessions: readonly Line[];
}

/** Something said, and how it left the hearer. */
export interface Remark {
  readonly speaker: Driver;
  readonly hearer: Driver;
  readonly text: string;
  readonly register: Register;
  /** The anger that the line tends to cause. */
  readonly rudeness: number;
  readonly hearerAnger: number;
  readonly hearerFear: number;
  readonly hearerConcession: number;
}

export const phrases = {
  kind: 'data',
  about: 'your own lines for duels, with the intents "claim way" and "give way"',
  endings: ['.csv', '.tsv', '.json'],
  parse: parsePhraseBank,
  check: checkedPhraseBank,
  example: () => examplePhrases('claim way', 'give way'),
} as const satisfies DataParameter;

export function scriptOf(bank: PhraseBank | undefined): Script {
  return { claims: linesFor('claim way', bank), concessions: linesFor('give way', bank) };
}

export function remarkRow({ speaker, hearer, ...rest }: Remark): Row {
  return { speaker: speaker.name, hearer: hearer.name, ...rest };
}

/** The speaker's gauges keep anger and dominance within their bounds. */
function temperOf(driver: Driver, other: Driver): Temper {
  const { mind } = driver;
  return {
    personality: mind.shiftedPersonality,
    politeness: driver.politeness,
    anger: driver.negativeAffect,
    liking: mind.value('liking', other.name),
    dominance: mind.baseline.dominance - other.mind.baseline.dominance,
  };
}

/** One side of a duel. */
export class Duellist {
  readonly driver: Driver;
  /** Its anger and fear last only as long as the duel. */
  readonly voice: Speaker;
  /** Frozen for the duel. */
  readonly politeness: number;
  /** Before anyone has spoken. */
  readonly opening: { readonly anger: number; readonly concession: number };
  rudenessHeard = 0;
  readonly #opponent: string;

  constructor(driver: Driver, opponent: string, temper: Temper) {
    this.driver = driver;
    this.#opponent = opponent;
    this.politeness = temper.politeness;
    this.voice = new Speaker({ name: driver.name, personality: temper.personality, imposed: 'consultative' });
    for (const gauge of ['anger', 'liking', 'dominance'] as const) this.voice.mind.set(gauge, temper[gauge], opponent);
    this.opening = { anger: this.anger, concession: this.concession };
  }

  get anger(): number {
    return this.voice.mind.value('anger', this.#opponent);
  }

  get fear(): number {
    return this.voice.mind.value('fear', this.#opponent);
  }

  /** How near it is to giving way. */
  get concession(): number {
    return this.politeness + 0.5 * this.fear - 0.5 * this.anger;
  }
}

/** Two drivers who take turns to demand the way. Call `speak` until there is a `yielder`, then `end`. */
export class Duel {
  /** The first speaker, then the second. */
  readonly sides: readonly [Duellist, Duellist];
  readonly remarks: Remark[] = [];
  yielder: Driver | undefined;
  readonly #spent: Line[] = [];
  readonly #script: Script;
  readonly #random: Random;

  /** The less polite speaks first, or `one` if they are alike. */
  constructor(one: Driver, other: Driver, script: Script, random: Random, temper = temperOf) {
    const a = new Duellist(one, other.name, temper(one, other));
    const b = new Duellist(other, one.name, temper(other, one));
    this.sides = b.politeness < a.politeness ? [b, a] : [a, b];
    this.#script = script;
    this.#random = random;
  }

  speak(): Remark {
    const [first, second] = this.sides;
    const [speaker, hearer] = this.remarks.length % 2 === 0 ? [first, second] : [second, first];
    const remark = this.#say(speaker, hearer, this.#script.claims, true);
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
    return this.#say(loser, winner, this.#script.concessions, false);
  }

  /** Leaves out what has been said, but only where other words have the same effect. */
  #unspent(lines: readonly Line[]): Line[] {
    const spent = this.#spent;
    const isAlike = (one: Line, other: Line): boolean =>
      one.register === other.register && one.anger === other.anger && one.fear === other.fear;
    return lines.filter(
      (line) => !spent.includes(line) || lines.every((other) => spent.includes(other) || !isAlike(line, other)),
    );
  }

  #say(speaker: Duellist, hearer: Duellist, lines: readonly Line[], heeded: boolean): Remark {
    const line = speaker.voice.say(this.#unspent(lines), hearer.driver.name, this.#random);
    this.#spent.push(line);
    if (heeded) {
      hearer.voice.hear(line, speaker.voice);
      hearer.rudenessHeard += line.anger;
    }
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
