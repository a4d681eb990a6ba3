import { type Random, randomStream } from '../../core/random.ts';
import type { Metrics } from '../../core/simulation.ts';
import type { PhraseBank } from '../../speech/phrase-bank.ts';
import { Duel, type DuelRules, duelLinesOf } from './duel.ts';
import { Motorist } from './motorist.ts';
import type { Person } from './population.ts';
import { Strategist, StrategyLog } from './strategist.ts';

/** Liking that an entrant loses for each unit of rudeness that it has the other hear. */
const RESENTMENT = 0.1;

/** Makes a run's drivers and opens their duels, on the road or off it. */
export class Duelling {
  readonly #rules: DuelRules;
  readonly #seed: string;
  readonly #hasEntrants: boolean;
  readonly #log = new StrategyLog();
  /** Words have a stream of their own, and so has each driver's strategy, by its name. */
  readonly #chatter: Random;
  readonly #streams = new Map<string, Random>();

  constructor(bank: PhraseBank | undefined, seed: string, { hasEntrants }: { hasEntrants: boolean }) {
    this.#rules = { ...duelLinesOf(bank), resentment: hasEntrants ? RESENTMENT : 0 };
    this.#seed = seed;
    this.#hasEntrants = hasEntrants;
    this.#chatter = randomStream(seed, 'duels');
  }

  /** A driver who has met nobody, with a fresh copy of its strategy if it has one. */
  driver(person: Person, emotional = true): Motorist {
    const { name, type, strategy } = person;
    const strategist = strategy && new Strategist(strategy, type, this.#streamOf(name), this.#log);
    return new Motorist(person, type, { emotional, duels: true, strategist });
  }

  open(one: Motorist, other: Motorist): Duel {
    this.#log.duel++;
    return new Duel(one, other, this.#rules, this.#chatter);
  }

  /** Adds what the entrants' strategies did wrong, and what they printed. */
  withLog(metrics: Metrics): Metrics {
    if (!this.#hasEntrants) return metrics;
    const { faultCount, tables } = this.#log;
    return { ...metrics, values: { ...metrics.values, faults: faultCount }, tables: { ...metrics.tables, ...tables } };
  }

  #streamOf(name: string): Random {
    if (!this.#streams.has(name)) this.#streams.set(name, randomStream(this.#seed, 'strategy', name));
    return this.#streams.get(name) as Random;
  }
}
