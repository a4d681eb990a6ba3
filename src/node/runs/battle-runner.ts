import type { BattleResult } from '../../spec/outcome.ts';
import type { BattleSettings } from '../../spec/settings.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { type BattleSpec, BEHAVIOR_VERSION } from '../../spec/spec.ts';
import { hasKill, type Played, playedOf } from '../../tournament/played.ts';
import type { Fixture } from '../../tournament/schedule.ts';
import type { Contestant } from '../entrants/contestant.ts';
import type { Executor } from '../executors/executor.ts';
import { battleId } from './battle-id.ts';
import { changesSince } from './provenance.ts';
import type { Store } from './store.ts';

/** How far a tournament has got. Both numbers leave out the battles that were found in the store. */
export interface TournamentProgress {
  readonly played: number;
  /** It changes when an entrant forfeits, and with each stage of a knockout or a comparison. */
  readonly total: number;
}

export interface RunnerSetup {
  readonly competitors: readonly Contestant[];
  /** But for the seed, which each fixture brings. */
  readonly settings: BattleSettings;
  readonly executor: Executor;
  readonly store: Store | undefined;
  readonly onProgress?: (progress: TournamentProgress) => void;
}

const keyOf = ({ seed, entrants }: Fixture): string => JSON.stringify([seed, entrants]);

/** Gets each battle once: from memory, from the store, or from the executor, which it keeps busy. */
export class BattleRunner {
  /** How many battles it has had played, and how many it has found in the store. */
  readonly counts = { played: 0, stored: 0 };
  /** How many of those played were in the store already, and why that would not do. */
  private readonly repeats = { count: 0, reasons: new Set<string>() };
  private readonly setup: RunnerSetup;
  private readonly competitors: ReadonlyMap<string, Contestant>;
  private readonly done = new Map<string, Played>();
  private readonly inFlight = new Set<string>();
  /** Entrants from files that are in their first battle, or were killed in one: more battles would likely be wasted. */
  private readonly doubtful = new Set<string>();
  private readonly tried = new Set<string>();
  private failure: { readonly error: unknown } | undefined;
  private wake = (): void => {};

  constructor(setup: RunnerSetup) {
    this.setup = setup;
    this.competitors = new Map(setup.competitors.map((competitor) => [competitor.name, competitor]));
  }

  /** A tournament's `Play`. Workers run ahead, but results are taken in order. One call at a time. */
  async play(fixtures: readonly Fixture[]): Promise<Played[]> {
    const due = fixtures.filter((fixture) => !this.recall(fixture));
    const total = this.counts.played + due.length;
    const battles: Played[] = [];
    let next = 0;
    for (const fixture of fixtures) {
      const key = keyOf(fixture);
      while (!this.done.has(key)) {
        if (this.failure !== undefined) throw this.failure.error;
        while (next < due.length && this.tryStart(due[next] as Fixture, due[next] === fixture)) next++;
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        this.setup.onProgress?.({ played: Math.min(this.counts.played, total), total });
      }
      const battle = this.done.get(key) as Played;
      battles.push(battle);
      if (hasKill(battle)) break;
    }
    return battles;
  }

  /** Says how many stored battles had to be played again, and why, if any had. */
  get repeatsNotice(): string | undefined {
    const { count, reasons } = this.repeats;
    if (count === 0) return undefined;
    return `Stored battles that were played again: ${count}, because of ${[...reasons].sort().join('; ')}.`;
  }

  private recall(fixture: Fixture): boolean {
    if (this.done.has(keyOf(fixture))) return true;
    const result = this.setup.store?.resultOf(this.idOf(fixture));
    if (result === undefined) return false;
    const battle = this.playedOf(fixture, result);
    // A kill may have been the machine's doing.
    if (hasKill(battle)) return false;
    this.counts.stored++;
    this.keep(battle);
    return true;
  }

  /** Whether the fixture is now under way or over. `isAwaited` means that all before it are over. */
  private tryStart(fixture: Fixture, isAwaited: boolean): boolean {
    const key = keyOf(fixture);
    if (this.done.has(key) || this.inFlight.has(key)) return true;
    if (this.inFlight.size >= Math.max(1, this.setup.executor.capacity)) return false;
    if (!isAwaited && fixture.entrants.some((name) => this.doubtful.has(name))) return false;
    this.inFlight.add(key);
    this.start(fixture)
      .catch((error: unknown) => {
        this.failure ??= { error };
      })
      .finally(() => {
        this.inFlight.delete(key);
        this.wake();
      });
    return true;
  }

  private async start(fixture: Fixture): Promise<void> {
    for (const { name, bundles } of this.seated(fixture)) {
      if (bundles.length > 0 && !this.tried.has(name)) this.doubtful.add(name);
    }
    const spec = this.specOf(fixture);
    const bundles = this.bundlesOf(fixture);
    const result = await this.setup.executor.play(spec, bundles);
    this.noteRepeat(spec, bundles);
    this.setup.store?.save(spec, bundles, result);
    this.counts.played++;
    this.keep(this.playedOf(fixture, result));
  }

  private noteRepeat(spec: BattleSpec, bundles: readonly BotBundle[]): void {
    const earlier = this.setup.store?.namesakeOf(spec);
    if (earlier === undefined) return;
    const changes = changesSince(earlier, spec, bundles).map((change) => `a change to ${change}`);
    this.repeats.count++;
    for (const reason of changes.length > 0 ? changes : ['a bot that had to be killed'])
      this.repeats.reasons.add(reason);
  }

  private playedOf(fixture: Fixture, result: BattleResult): Played {
    const rosters = this.seated(fixture).map(({ tanks }) => tanks);
    return playedOf(fixture, this.idOf(fixture), result, rosters);
  }

  private keep(battle: Played): void {
    this.done.set(keyOf(battle), battle);
    for (const name of battle.entrants) {
      if (!this.tried.has(name)) this.doubtful.delete(name);
      this.tried.add(name);
    }
    for (const { bot, forfeits } of battle.faults) if (forfeits) this.doubtful.add(bot);
  }

  private seated({ entrants }: Fixture): Contestant[] {
    return entrants.map((name) => this.competitors.get(name) as Contestant);
  }

  private bundlesOf(fixture: Fixture): BotBundle[] {
    const bundles = this.seated(fixture).flatMap((one) => one.bundles);
    return [...new Map(bundles.map((bundle) => [bundle.hash, bundle])).values()];
  }

  private idOf(fixture: Fixture): string {
    return battleId(this.specOf(fixture), this.bundlesOf(fixture));
  }

  private specOf(fixture: Fixture): BattleSpec {
    return {
      behaviorVersion: BEHAVIOR_VERSION,
      contestants: this.seated(fixture).map(({ spec }) => spec),
      settings: { ...this.setup.settings, seed: fixture.seed },
    };
  }
}
