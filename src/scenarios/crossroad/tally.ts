import type { Row } from '../../core/simulation.ts';
import { MOST_ROWS, type Remark, remarkRow } from './duel.ts';
import type { Wait } from './junction.ts';
import type { Motorist } from './motorist.ts';

/** What has happened to one driver. */
export interface Account {
  readonly driver: Motorist;
  crossings: number;
  /** In all the waits that have ended. */
  secondsWaited: number;
  longestWait: number;
  yields: number;
  mostConsecutiveYields: number;
}

/** The end of a deadlock. */
export interface Courtesy {
  readonly at: number;
  readonly by: Motorist;
  readonly to: Motorist;
  readonly words: string;
  readonly reason: string;
}

const namesOf = (drivers: readonly Motorist[]): string => drivers.map(({ name }) => name).join(', ');

/** The counts of a run on the road, in memory that does not grow with its length. */
export class Tally {
  /** By their cars' indices. */
  readonly accounts: readonly Account[];
  readonly remarks: Row[] = [];
  /** Each deadlock: who was in it, who gave way, and who went. */
  readonly standoffs: Row[] = [];
  /** The longest wait that ended in each minute. */
  readonly longestByMinute: number[] = [];
  deadlocks = 0;
  /** Steps in which the cars' positions put two conflicting moves in the junction. There should be none. */
  conflicts = 0;
  duels = 0;
  lines = 0;
  firstDeadlock: number | null = null;
  lastCrossing: number | null = null;
  #isLocked = false;

  constructor(drivers: readonly Motorist[]) {
    this.accounts = drivers.map((driver) => ({
      driver,
      crossings: 0,
      secondsWaited: 0,
      longestWait: 0,
      yields: 0,
      mostConsecutiveYields: 0,
    }));
  }

  crossed({ car, since }: Wait, seconds: number): void {
    const account = this.accounts[car.index] as Account;
    const waited = seconds - since;
    account.crossings++;
    account.secondsWaited += waited;
    account.longestWait = Math.max(account.longestWait, waited);
    const minute = Math.ceil(seconds / 60) - 1;
    this.longestByMinute[minute] = Math.max(this.longestByMinute[minute] ?? 0, waited);
    this.lastCrossing = seconds;
  }

  deadlocked(seconds: number, drivers: readonly Motorist[]): void {
    // A car from the fourth arm may cross in the meantime, but only a yield ends a deadlock.
    if (!this.#isLocked && ++this.deadlocks <= MOST_ROWS) {
      const open = { gaveWay: null, went: null, endedSeconds: null };
      this.standoffs.push({ deadlock: this.deadlocks, seconds, ...open, cars: namesOf(drivers), reason: null });
    }
    this.#isLocked = true;
    this.firstDeadlock ??= seconds;
  }

  /** `drivers` are those in the deadlock as it ends. */
  yielded(wait: Wait, { at, by, to, reason }: Courtesy, drivers: readonly Motorist[]): void {
    const account = this.accounts[wait.car.index] as Account;
    const row = this.standoffs[this.deadlocks - 1];
    const end = { gaveWay: by.name, went: to.name, endedSeconds: at, cars: namesOf(drivers), reason };
    if (row !== undefined) this.standoffs[this.deadlocks - 1] = { ...row, ...end };
    this.#isLocked = false;
    wait.yields++;
    account.yields++;
    account.mostConsecutiveYields = Math.max(account.mostConsecutiveYields, wait.yields);
  }

  spoke(remark: Remark, seconds: number): void {
    if (this.lines++ < MOST_ROWS) this.remarks.push({ duel: this.duels + 1, seconds, ...remarkRow(remark) });
  }
}
