import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import { drawSeed } from '../../core/seed.ts';
import { mean } from '../../core/statistics.ts';
import { checkedSettings } from '../../spec/settings.ts';
import { type Variation, variationShape } from '../../spec/spec.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import { condensed, hasKill, type Played, shareOf } from '../../tournament/played.ts';
import type { Division, TournamentFault } from '../../tournament/result.ts';
import { season } from '../../tournament/schedule.ts';
import type { Contestant } from '../entrants/contestant.ts';
import { findField } from '../entrants/field.ts';
import { resolveMap } from '../files/map-file.ts';
import { BattleRunner } from './battle-runner.ts';
import { meanInterval } from './mean-interval.ts';
import {
  battlesSchema,
  type ContestOptions,
  checkedOptions,
  entrantSchema,
  entrantsSchema,
  executorFor,
} from './run.ts';

/** What to vary in whom, and against whom. */
export interface SweepOptions extends Omit<ContestOptions, 'out'> {
  /** A bundled name, or the path or `file:` URL of a team or a bot. */
  readonly team: string | URL;
  /**
   * The values to try, by name: a trait, a setting, or a key in one, as in `custom.reach`. `Jitters:neuroticism`, or
   * `4:neuroticism`, varies one member and not all. With several names, every combination is played.
   */
  readonly vary: Readonly<Record<string, readonly Variation['value'][]>>;
  /** As a tournament's `entrants`. */
  readonly against: readonly (string | URL)[];
  /** How many each variant fights against each opponent; 10 by default. */
  readonly battles?: number;
}

/** How one variant did. Intervals are half the width of a 95% one, or null after a single battle. */
export interface SweepRow {
  /** By name, as in `vary`. The first row has none: it is the team unchanged. */
  readonly values: Readonly<Record<string, Variation['value']>>;
  /** Its mean percentage of the points, over all opponents. */
  readonly share: number;
  readonly interval: number | null;
  /** Its share less the unchanged team's, on the same seeds. */
  readonly difference: number;
  readonly differenceInterval: number | null;
  /** Its mean share against each opponent. */
  readonly opponents: readonly { readonly name: string; readonly share: number }[];
}

/** The outcome of a sweep. One seed always gives the same. */
export interface SweepResult {
  readonly seed: string;
  readonly division: Division;
  /** In each battle. */
  readonly rounds: number;
  readonly battlesPerPairing: number;
  readonly team: string;
  readonly rows: readonly SweepRow[];
  readonly faults: readonly TournamentFault[];
}

const MAX_BATTLES = 100_000;

const valuesRule = { error: 'it must list at least one value' };
const sweepShape = {
  team: entrantSchema,
  vary: z.record(z.string(), z.array(variationShape.value, valuesRule).check(z.minLength(1, valuesRule)), {
    error: 'it must be a record of lists, such as { neuroticism: [-1, 0, 1] }',
  }),
  against: entrantsSchema,
  battles: z._default(battlesSchema, 10),
};

/** The Node entry's `sweep`. `onInputs` hears of the entrants' files, and may refuse, before any battle. */
export async function runSweep(
  options: SweepOptions,
  onInputs?: (files: readonly string[]) => void,
): Promise<SweepResult> {
  const { team, vary, against, battles } = checkedOptions(sweepShape, options);
  if (Object.keys(vary).length === 0) throw new InputError('Nothing is varied. Add, say, --vary neuroticism=-1,0,1.');
  const found = await findField({ ...options, principals: [team], others: against, meetsItself: true, needsAll: true });
  const { division, contestants: competitors, refusals, files } = found;
  const count = found.names.length - 1;
  if (count === 0) throw new InputError('A sweep needs opponents. Add some, as in --against MyFirstTeam.');
  const total = Object.values(vary).reduce((product, { length }) => product * length, battles * count);
  if (total > MAX_BATTLES) {
    throw new InputError(`That is ${total} battles, but a sweep holds ${MAX_BATTLES}. Vary less, or lower --battles.`);
  }
  const trusted = options.trusted === true || competitors.every(({ bundles }) => bundles.length === 0);
  onInputs?.(files);
  const [refusal] = refusals;
  if (refusal !== undefined) throw new InputError(`${refusal.bot} cannot play. ${refusal.message}`);

  const [original, ...opponents] = competitors as [Contestant, ...Contestant[]];
  const points = [{}, ...combinations(vary)];
  const variants = points.map((values) => variantOf(original, values));
  const { width, height, seats, rounds: usualRounds } = DIVISIONS[division];
  const { rounds = usualRounds, rules, seed: givenSeed = drawSeed(), onProgress } = options;
  const map = resolveMap(options.map);
  const settings = checkedSettings({ ...(map ? { map } : { width, height }), rules, rounds, seed: givenSeed });
  const { seed } = settings;
  const names = opponents.map(({ name }) => name);
  // The empty name holds the variants' seat, so that all get the same seeds. Each plays early, so a bad value shows early.
  const fixtures = Array.from({ length: battles }, (_, meeting) => season('', names, { seed, seats, battles }, meeting))
    .flat()
    .flatMap((drawn) => variants.map(({ name }) => ({ ...drawn, entrants: drawn.entrants.map((one) => one || name) })));

  const executor = await executorFor({ ...options, trusted });
  const setup = { competitors: [...variants, ...opponents], settings, executor, store: undefined, onProgress };
  const played = await new BattleRunner(setup).play(fixtures).finally(() => executor.close());
  const killed = played.find(hasKill)?.faults.find(({ forfeits }) => forfeits);
  if (killed !== undefined) throw new InputError(`${killed.bot} had to be stopped. ${killed.message}`);

  const rows = rowsOf(
    points,
    variants.map(({ name }) => sharesBySeason(name, names, played)),
    names,
  );
  if (rows.every(({ difference }) => difference === 0)) {
    options.onNotice?.(
      `No value changed any score. Either ${original.name} does not use what was varied, or it never came into play: try more --rounds or a stronger opponent.`,
    );
  }
  const faults = condensed(played.flatMap((battle) => battle.faults));
  return { seed, division, rounds, battlesPerPairing: battles, team: original.name, rows, faults };
}

function combinations(vary: SweepOptions['vary']): SweepRow['values'][] {
  return Object.entries(vary).reduce<SweepRow['values'][]>(
    (points, [name, values]) =>
      points.flatMap((point) => [...new Set(values)].map((value) => ({ ...point, [name]: value }))),
    [{}],
  );
}

/** A variant's values, as `name=value` pairs. */
export function labelOf(values: SweepRow['values']): string {
  const pairs = Object.entries(values).map(([name, value]) => `${name}=${value}`);
  return pairs.join(' ') || 'unchanged';
}

function variantOf(original: Contestant, values: SweepRow['values']): Contestant {
  const variations = Object.entries(values).map(([key, value]): Variation => {
    const colon = key.lastIndexOf(':');
    return colon < 0 ? { name: key, value } : { member: key.slice(0, colon), name: key.slice(colon + 1), value };
  });
  const name = `${original.name} (${labelOf(values)})`;
  const tanks = original.isTeam ? original.tanks : [name];
  return { ...original, name, tanks, spec: { ...original.spec, name, variations } };
}

/** By opponent, and then by meeting. */
function sharesBySeason(name: string, opponents: readonly string[], played: readonly Played[]): number[][] {
  const own = played.filter(({ entrants }) => entrants.includes(name));
  return opponents.map((opponent) =>
    own.filter(({ entrants }) => entrants.includes(opponent)).map((battle) => shareOf(battle, name, opponent)),
  );
}

function rowsOf(points: readonly SweepRow['values'][], shares: number[][][], opponents: readonly string[]): SweepRow[] {
  const [unchanged = []] = shares;
  return shares.map((own, place) => {
    const gains = own.map((row, opponent) => row.map((share, at) => share - (unchanged[opponent]?.[at] as number)));
    return {
      values: points[place] as SweepRow['values'],
      share: mean(own.map(mean)),
      interval: meanInterval(...own),
      difference: mean(gains.map(mean)),
      differenceInterval: meanInterval(...gains),
      opponents: opponents.map((name, index) => ({ name, share: mean(own[index] as number[]) })),
    };
  });
}
