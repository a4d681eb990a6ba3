import { basename } from 'node:path';
import { drawSeed } from '../../core/seed.ts';
import { checkedSettings } from '../../spec/settings.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import type { Division } from '../../tournament/result.ts';
import type { Terms } from '../../tournament/tournament.ts';
import type { Contestant } from '../entrants/contestant.ts';
import type { Executor } from '../executors/executor.ts';
import { LocalExecutor } from '../executors/local.ts';
import type { MeasureName } from '../executors/measures.ts';
import { resolveMap } from '../files/map-file.ts';
import { OutFolder } from '../files/out-folder.ts';
import type { Writer } from '../files/unlisted-files.ts';
import { BattleRunner } from './battle-runner.ts';
import { otherSettingsIn, type RunOptions } from './options.ts';
import { Store } from './store.ts';

/** All that sets one kind of run apart: its schedule and its summary. Its options have been checked. */
export interface RunPlan<Result> {
  readonly command: Writer;
  readonly options: RunOptions;
  /** The files that it will write in `out`, and those that it has read. A clash is refused before any battle. */
  readonly outputs: readonly string[];
  readonly inputs?: readonly string[];
  hold(play: PlayBill): Promise<{ readonly result: Result; write(out: OutFolder, store: () => Store): Promise<void> }>;
}

/** Who plays, and what is measured. */
interface Bill {
  readonly division: Division;
  readonly contestants: readonly Contestant[];
  /** They join every battle. */
  readonly sentries?: readonly Contestant[];
  readonly measures?: readonly MeasureName[];
  /** A study's own seed and rounds. The store does not offer that seed to later runs. */
  readonly fixed?: { readonly seed: string; readonly rounds: number };
}

/** Lends `schedule` a runner, whose workers are let go when it is done. */
export type PlayBill = <Outcome>(
  bill: Bill,
  schedule: (runner: BattleRunner, terms: Omit<Terms, 'battles'>) => Promise<Outcome>,
) => Promise<Outcome>;

/** How the command line follows a run. */
interface RunWatcher<Result> {
  /** Is wrapped round the battles. */
  during?<Outcome>(battles: () => Promise<Outcome>): Promise<Outcome>;
  /** Hears before the files are written, which may fail. */
  onResult?(result: Result): void;
}

/** Holds a run of any kind. From its first battle until its files are written, it has the store in `out` to itself. */
export async function holdRun<Result>(plan: RunPlan<Result>, watcher: RunWatcher<Result> = {}): Promise<Result> {
  const { options } = plan;
  const { during = (battles) => battles(), onResult } = watcher;
  const out = options.out === undefined ? undefined : new OutFolder(options.out, plan.command);
  out?.reserve(plan.outputs, plan.inputs);
  let store: Store | undefined;
  const play: PlayBill = (bill, schedule) =>
    during(async () => {
      const executor = await executorFor(bill, options);
      try {
        store ??= out && new Store(out.path, 'write');
        const { settings, terms } = termsOf(bill, options, store);
        const runner = new BattleRunner({ ...bill, onProgress: options.onProgress, settings, executor, store });
        runner.enter(bill.contestants);
        const outcome = await schedule(runner, terms);
        tellOfStore(runner, options);
        return outcome;
      } finally {
        await executor.close();
      }
    });
  try {
    const { result, write } = await plan.hold(play);
    onResult?.(result);
    if (out !== undefined) await write(out, () => (store ??= new Store(out.path, 'write')));
    return result;
  } finally {
    store?.close();
  }
}

async function executorFor(
  { contestants, sentries = [] }: Bill,
  { redis, jobs, trusted, onNotice }: RunOptions,
): Promise<Executor> {
  if (redis !== undefined) {
    return (await import('../executors/redis/executor.ts')).connectRedisExecutor(redis, { onNotice });
  }
  // Bundled bots need no isolation, and play faster without it.
  return new LocalExecutor({
    jobs,
    trusted: trusted || [...contestants, ...sentries].every(({ bundles }) => bundles.length === 0),
  });
}

function termsOf({ division, fixed }: Bill, options: RunOptions, store: Store | undefined) {
  const usual = DIVISIONS[division];
  const { rounds = usual.rounds, seed: given = store?.seed ?? drawSeed() } = fixed ?? options;
  const map = resolveMap(options.map);
  const ground = map ? { map } : { width: options.width ?? usual.width, height: options.height ?? usual.height };
  const others = otherSettingsIn(options);
  const settings = checkedSettings({ ...ground, ...others, rules: options.rules, rounds, seed: given });
  const { seed, rules, width, height } = settings;
  if (fixed === undefined) store?.keepSeed(seed);
  // A map's file goes by its own name alone, so that the result is the same wherever that lies.
  const mapName = typeof options.map === 'string' ? basename(options.map) : map ? 'custom' : null;
  const venue = { rules, map: mapName, field: { width, height }, ...(Object.keys(others)[0] && { settings: others }) };
  return { settings, terms: { seed, division, rounds, venue } };
}

function tellOfStore({ counts }: BattleRunner, { out, onNotice }: RunOptions): void {
  const { stored, played, repeated } = counts;
  const reasons = [...counts.reasons].sort().join('; ');
  if (stored > 0) onNotice?.(`Battles taken from the store in ${out}: ${stored}. Battles played: ${played}.`);
  if (repeated > 0) onNotice?.(`Stored battles that were played again: ${repeated}, because of ${reasons}.`);
}
