import { appraise } from '../../affect/appraisal.ts';
import { FORGOTTEN_WITHIN } from '../../affect/gauge.ts';
import type { Random } from '../../core/random.ts';
import type { Metrics, Row } from '../../core/simulation.ts';
import { isInterchangeable, provocation } from '../../speech/impoliteness.ts';
import { type Line, linesFor, type PhraseBank, type Register, Speaker, wording } from '../../speech/index.ts';
import { COOLING_PER_LINE, OFFENCES } from '../../speech/offence.ts';
import { phrasesParameter, unusedBankCaveat } from '../phrase-file.ts';
import type { Situation } from '../strategy.ts';
import type { Motorist } from './motorist.ts';

// The duel is ours. It joins Krueger et al.'s politeness to Campano & Sabouret's choice of words.

export const LINE_SECONDS = 2;
export const MOST_LINES = 6;
/** A hearer whose concession reaches this gives way. */
export const YIELDS_AT = 0.5;
const GRATITUDE = 0.2;
/** Later rows of a run's long tables are counted, but not kept. */
export const MOST_ROWS = 5000;

/** The lines for demanding the way, and for giving it. */
export interface DuelRules {
  readonly claims: readonly Line[];
  readonly concessions: readonly Line[];
  /** Liking lost for each unit of rudeness heard; none by default. */
  readonly resentment?: number;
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

export function duelLinesOf(bank: PhraseBank | undefined): DuelRules {
  return { claims: linesFor('claim way', bank), concessions: linesFor('give way', bank) };
}

export function duelCaveats(bank: PhraseBank | undefined, [first]: readonly Metrics['values'][]): string[] {
  const isCut = (first?.linesSpoken ?? 0) > MOST_ROWS;
  const cut = isCut ? `The table of lines keeps the first ${MOST_ROWS}, though all are counted.` : undefined;
  return [unusedBankCaveat(bank, 'claim way', 'give way'), cut].filter((caveat) => caveat !== undefined);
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
  readonly #said: Line[] = [];
  readonly #heard: Line[] = [];
  readonly #record: { wentFirst: number; gaveWay: number };
  readonly #opponent: string;

  constructor(
    readonly driver: Motorist,
    opponent: Motorist,
  ) {
    const { name, mind } = driver;
    this.#opponent = opponent.name;
    this.#record = driver.record.get(opponent.name) ?? { wentFirst: 0, gaveWay: 0 };
    driver.record.set(opponent.name, this.#record);
    if (driver.strategist !== undefined) driver.strategist.hasFaulted = false;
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

  get liking(): number {
    return this.driver.mind.value('liking', this.#opponent);
  }

  get hasFaulted(): boolean {
    return this.driver.strategist?.hasFaulted === true;
  }

  /** How near it is to giving way. */
  get concession(): number {
    return this.politeness + 0.5 * this.fear - 0.5 * this.anger;
  }

  /** Picks a claim. The model takes one of the `fresh` lines, and a strategy any. */
  claim(lines: readonly Line[], fresh: readonly Line[], random: Random): Line {
    const usual = this.voice.say(fresh, this.#opponent, random);
    const line = this.driver.strategist?.speak(lines, this.#situation(), usual) ?? usual;
    this.#said.push(line);
    return line;
  }

  /** Feels a line. An emotion that the line does not feed cools. */
  hear(line: Line, { voice }: Duellist): void {
    const { driver } = this;
    this.#heard.push(line);
    this.rudenessHeard += line.anger;
    const usual = provocation(line, voice.expected, this.liking);
    const provoked = driver.strategist?.appraise(line, this.#situation(), usual) ?? usual;
    const fed = appraise(driver.mind, OFFENCES, { type: 'spokenTo', who: this.#opponent, ...provoked });
    driver.note(fed.map((change) => ({ ...change, row: `heard "${wording(line, driver.name)}"` })));
    for (const gauge of ['anger', 'fear'] as const) {
      const before = this[gauge];
      if (before === 0 || fed.some((change) => change.gauge === gauge)) continue;
      const after = before - COOLING_PER_LINE < FORGOTTEN_WITHIN ? 0 : before - COOLING_PER_LINE;
      driver.mind.set(gauge, after, this.#opponent);
      driver.note([{ row: 'cooled off', gauge, object: this.#opponent, before, after }]);
    }
  }

  givesWay(): boolean {
    const usual = this.concession >= YIELDS_AT;
    return this.driver.strategist?.givesWay(this.#situation(), usual) ?? usual;
  }

  /** Takes the outcome to heart, and broods on what it heard. */
  settle(wentFirst: boolean, likingGained: number): void {
    this.#record[wentFirst ? 'wentFirst' : 'gaveWay']++;
    if (likingGained !== 0) this.driver.mind.stimulate('liking', likingGained, this.#opponent);
    this.driver.brood(this.rudenessHeard);
  }

  #situation(): Situation {
    const { politeness, anger, fear, liking, concession } = this;
    const [opponent, said, heard] = [this.#opponent, [...this.#said], [...this.#heard]];
    const dominance = this.driver.mind.value('dominance', opponent);
    return { opponent, politeness, anger, fear, liking, dominance, concession, said, heard, ...this.#record };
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
  /** Why the yielder gives way, as a sentence. */
  reason = '';
  readonly #spent: Line[] = [];
  readonly #rules: DuelRules;
  readonly #random: Random;

  /** The less polite speaks first, or `one` if they are alike. */
  constructor(one: Motorist, other: Motorist, rules: DuelRules, random: Random) {
    const [a, b] = [new Duellist(one, other), new Duellist(other, one)];
    this.sides = b.politeness < a.politeness ? [b, a] : [a, b];
    this.#rules = rules;
    this.#random = random;
  }

  speak(): Remark {
    const [first, second] = this.sides;
    const [speaker, hearer] = this.remarks.length % 2 === 0 ? [first, second] : [second, first];
    const { claims } = this.#rules;
    const line = speaker.claim(claims, this.#unspent(claims), this.#random);
    hearer.hear(line, speaker);
    const remark = this.#note(speaker, hearer, line);
    const concedes = hearer.givesWay();
    // A file that cannot run had its fault before anyone spoke.
    const faulty =
      [speaker, hearer].find(({ driver }) => driver.strategist?.isBroken) ??
      [speaker, hearer].find(({ hasFaulted }) => hasFaulted);
    if (faulty !== undefined) this.#decide(faulty, 'gives way, since its strategy has a fault');
    else if (concedes && hearer.driver.strategist !== undefined) this.#decide(hearer, 'chooses to give way');
    else if (concedes) this.#decide(hearer, `gives way, since its concession has reached ${YIELDS_AT}`);
    else if (this.remarks.length === MOST_LINES) this.#decideOnTime();
    return remark;
  }

  /** The yielder has the last word, which changes nothing. The other likes it more, unless it only broke down. */
  end(): Remark {
    const [first, second] = this.sides;
    const [loser, winner] = first.driver === this.yielder ? [first, second] : [second, first];
    const { concessions, resentment = 0 } = this.#rules;
    winner.settle(true, (loser.hasFaulted ? 0 : GRATITUDE) - resentment * winner.rudenessHeard);
    loser.settle(false, -resentment * loser.rudenessHeard);
    return this.#note(loser, winner, loser.voice.say(this.#unspent(concessions), winner.driver.name, this.#random));
  }

  #decideOnTime(): void {
    const [first, second] = this.sides;
    const [loser, winner] = second.concession > first.concession ? [second, first] : [first, second];
    const why =
      loser.concession === winner.concession
        ? 'it spoke first, with equal concessions'
        : `its concession is the higher, ${loser.concession.toFixed(2)} to ${winner.concession.toFixed(2)}`;
    this.#decide(loser, `gives way, since the six lines are up and ${why}`);
  }

  #decide({ driver }: Duellist, deed: string): void {
    this.yielder = driver;
    this.reason = `${driver.name} ${deed}.`;
  }

  /** Leaves out what has been said, but only where other words have the same effect. */
  #unspent(lines: readonly Line[]): Line[] {
    const spent = this.#spent;
    return lines.filter(
      (line) =>
        !spent.includes(line) || lines.every((other) => spent.includes(other) || !isInterchangeable(line, other)),
    );
  }

  #note(speaker: Duellist, hearer: Duellist, line: Line): Remark {
    this.#spent.push(line);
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
