import { quote } from '../../core/input-error.ts';
import type { Random } from '../../core/random.ts';
import type { Row } from '../../core/simulation.ts';
import { BadAnswer, type Guest, type GuestCopy, type GuestFault } from '../../runtimes/guest.ts';
import type { Line } from '../../speech/phrase-bank.ts';
import type { Provocation, Situation, Strategy } from '../strategy.ts';

const MOST_FAULTS_EACH = 10;
const MOST_PRINTED_EACH = 200;
const LONGEST_PRINTED = 1000;

/** What the strategies of a run did wrong, and what they printed. Each entrant has its own room. */
export class StrategyLog {
  /** The number of the duel in hand, from 1. */
  duel = 0;
  faultCount = 0;
  readonly #faults = new Map<string, Map<string, Row & { count: number }>>();
  readonly #printed: Row[] = [];
  readonly #linesPrinted = new Map<string, number>();

  fault(name: string, { kind, message }: GuestFault): void {
    const own = this.#faults.get(name) ?? new Map();
    this.#faults.set(name, own);
    this.faultCount++;
    if (!own.has(message) && own.size < MOST_FAULTS_EACH)
      own.set(message, { name, kind, duel: this.duel, count: 0, message });
    if (own.has(message)) own.get(message).count++;
  }

  print(name: string, line: string): void {
    const count = this.#linesPrinted.get(name) ?? 0;
    this.#linesPrinted.set(name, count + 1);
    if (count > MOST_PRINTED_EACH) return;
    const printed = count < MOST_PRINTED_EACH ? line.slice(0, LONGEST_PRINTED) : '… and more, which is left out.';
    this.#printed.push({ name, duel: this.duel, printed });
  }

  get tables(): Record<string, Row[]> {
    const faults = [...this.#faults.values()].flatMap((own) => [...own.values()].map((row) => ({ ...row })));
    return { faults, printed: [...this.#printed] };
  }
}

/** A row of the table `faults`, as a sentence. */
export function faultInWords({ name, duel, count, message }: Row): string {
  return `${name}, duel ${duel}: ${message}${Number(count) > 1 ? ` (${count} times in all)` : ''}`;
}

/** Asks one driver's copy of a strategy, and checks what it answers. Where it faults, the usual answer stands. */
export class Strategist {
  /** In the duel in hand, which it therefore loses. */
  hasFaulted = false;
  readonly isBroken: boolean;
  readonly #copy: GuestCopy;
  readonly #report: (fault: GuestFault) => void;

  /** `name` is its entrant's. */
  constructor(strategy: Guest, name: string, random: Random, log: StrategyLog) {
    this.isBroken = strategy.isBroken === true;
    this.#copy = strategy.copy({ random, print: (line) => log.print(name, line) });
    this.#report = (fault) => log.fault(name, fault);
  }

  appraise(line: Line, duel: Situation, usual: Required<Provocation>): Required<Provocation> {
    return this.#ask('appraise', [line, duel, { ...usual }], usual, (answer) => {
      const rule = 'it must return { anger, fear }, each from 0 to 1';
      const isPlain =
        typeof answer === 'object' && answer !== null && Object.getPrototypeOf(answer) === Object.prototype;
      if (!isPlain) throw new BadAnswer(`appraise returned ${shown(answer)}, but ${rule}.`);
      const { anger = 0, fear = 0, ...others } = answer as Provocation;
      const [stray] = Object.keys(others);
      if (stray !== undefined) throw new BadAnswer(`appraise returned the key ${quote(stray)}, but ${rule}.`);
      for (const [emotion, value] of Object.entries({ anger, fear })) {
        if (typeof value === 'number' && value >= 0 && Number.isFinite(value)) continue;
        throw new BadAnswer(`appraise returned ${shown(value)} for ${emotion}, but ${rule}.`);
      }
      return { anger: Math.min(1, anger), fear: Math.min(1, fear) };
    });
  }

  speak(lines: readonly Line[], duel: Situation, usual: Line): Line {
    return this.#ask('speak', [[...lines], duel, usual], usual, (answer) => {
      if (lines.includes(answer as Line)) return answer as Line;
      const rule = 'it must return one of the lines that it is given, and not a text or a copy';
      throw new BadAnswer(`speak returned ${shown(answer)}, but ${rule}.`);
    });
  }

  givesWay(duel: Situation, usual: boolean): boolean {
    return this.#ask('givesWay', [duel, usual], usual, (answer) => {
      if (typeof answer === 'boolean') return answer;
      throw new BadAnswer(`givesWay returned ${shown(answer)}, but it must return true or false.`);
    });
  }

  #ask<Answer>(method: keyof Strategy, given: unknown[], usual: Answer, check: (answer: unknown) => Answer): Answer {
    if (this.hasFaulted) return usual;
    const outcome = this.#copy.run((strategy) => {
      const own = Reflect.get(strategy as object, method);
      return own === undefined ? usual : check(Reflect.apply(own, strategy, given));
    }, method);
    if ('answer' in outcome) return outcome.answer;
    this.hasFaulted = true;
    this.#report(outcome);
    return usual;
  }
}

const shown = (answer: unknown): string => (answer === undefined ? 'nothing' : quote(answer).slice(0, 100));
