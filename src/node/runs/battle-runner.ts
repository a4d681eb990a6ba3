import type { BattleSettings } from '../../spec/settings.ts';
import { type BattleSpec, BEHAVIOR_VERSION, type BotBundle } from '../../spec/spec.ts';
import { hasKill, type Played, playedOf } from '../../tournament/played.ts';
import type { Fixture } from '../../tournament/schedule.ts';
import { bundlesOf, type Contestant } from '../entrants/contestant.ts';
import type { Executor } from '../executors/executor.ts';
import { hasMeasures, type MeasuredResult, type MeasureName } from '../executors/measures.ts';
import { battleId, changesSince } from './provenance.ts';
import type { Store } from './store.ts';

/** How far a run has got. Both numbers leave out the battles that were found in the store. */
export interface RunProgress {
  readonly played: number;
  /** It changes when an entrant forfeits, and with each stage of a knockout or a comparison. */
  readonly total: number;
}

export type MeasuredBattle = Played & Pick<MeasuredResult, 'measures'>;

/** A fixture that may bring its own settings, in place of the run's. */
export type PlacedFixture = Fixture & { readonly settings?: BattleSettings };

interface RunnerSetup {
  /** But for the seed, which each fixture brings. */
  readonly settings: BattleSettings;
  readonly measures?: readonly MeasureName[];
  readonly sentries?: readonly Contestant[];
  readonly executor: Executor;
  readonly store: Store | undefined;
  readonly onProgress?: (progress: RunProgress) => void;
}

const keyOf = ({ seed, entrants }: Fixture): string => JSON.stringify([seed, entrants]);

/** Gets each battle once: from memory, from the store, or from the executor, which it keeps busy. */
export class BattleRunner {
  /** How many battles it found in the store and had played, and how many of the latter were stored too, but would not do. */
  readonly counts = { stored: 0, played: 0, repeated: 0, reasons: new Set<string>() };
  private readonly contestants = new Map<string, Contestant>();
  private readonly done = new Map<string, MeasuredBattle>();
  private readonly inFlight = new Set<string>();
  /** Entrants from files that are in their first battle, or were killed in one: more battles would likely be wasted. */
  private readonly doubtful = new Set<string>();
  private readonly tried = new Set<string>();
  private failure: { readonly error: unknown } | undefined;
  private wake = (): void => {};

  constructor(private readonly setup: RunnerSetup) {}

  /** Lets fixtures name these. */
  enter(contestants: readonly Contestant[]): void {
    for (const contestant of contestants) this.contestants.set(contestant.name, contestant);
  }

  /** A schedule's `Play`. Workers run ahead, but results are taken in order. One call at a time. */
  readonly play = async (fixtures: readonly Fixture[]): Promise<MeasuredBattle[]> => {
    const due = fixtures.filter((fixture) => !this.recall(fixture));
    const total = this.counts.played + new Set(due.map(keyOf)).size;
    const battles: MeasuredBattle[] = [];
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
      const battle = this.done.get(key) as MeasuredBattle;
      battles.push(battle);
      if (hasKill(battle)) break;
    }
    return battles;
  };

  private recall(fixture: Fixture): boolean {
    const { store, measures = [] } = this.setup;
    if (this.done.has(keyOf(fixture))) return true;
    if (store === undefined) return false;
    const id = battleId(...this.jobOf(fixture));
    const result = store.resultOf(id);
    // A kill may have been the machine's doing.
    if (result === undefined || hasKill(result) || !hasMeasures(result, measures)) return false;
    this.counts.stored++;
    this.keep(fixture, id, result);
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
    const { executor, store, measures } = this.setup;
    for (const { name, bundles } of this.seated(fixture).slice(0, fixture.entrants.length)) {
      if (bundles.length > 0 && !this.tried.has(name)) this.doubtful.add(name);
    }
    const [spec, bundles] = this.jobOf(fixture);
    const result = await executor.play(spec, bundles, measures);
    const earlier = store?.namesakeOf(spec);
    if (earlier !== undefined) {
      const changes = changesSince(earlier, spec, bundles).map((change) => `a change to ${change}`);
      const otherwise = hasKill(earlier.result) ? 'a bot that had to be killed' : 'measures that were not stored';
      for (const reason of changes.length > 0 ? changes : [otherwise]) this.counts.reasons.add(reason);
      this.counts.repeated++;
    }
    this.keep(fixture, store?.save(spec, bundles, result) ?? battleId(spec, bundles), result);
    this.counts.played++;
  }

  private keep(fixture: Fixture, id: string, result: MeasuredResult): void {
    const rosters = this.seated(fixture).map(({ tanks }) => tanks);
    const sentries = this.setup.sentries?.map(({ name }) => name);
    const battle = { ...playedOf(fixture, id, result, rosters, sentries), measures: result.measures };
    this.done.set(keyOf(battle), battle);
    for (const name of battle.entrants) {
      if (!this.tried.has(name)) this.doubtful.delete(name);
      this.tried.add(name);
    }
    for (const { bot, forfeits } of battle.faults) if (forfeits) this.doubtful.add(bot);
  }

  private seated({ entrants }: Fixture): Contestant[] {
    return [...entrants.map((name) => this.contestants.get(name) as Contestant), ...(this.setup.sentries ?? [])];
  }

  private jobOf(fixture: PlacedFixture): [BattleSpec, BotBundle[]] {
    const seated = this.seated(fixture);
    const settings = { ...(fixture.settings ?? this.setup.settings), seed: fixture.seed };
    const spec = { behaviorVersion: BEHAVIOR_VERSION, contestants: seated.map((one) => one.spec), settings };
    return [spec, bundlesOf(seated)];
  }
}
