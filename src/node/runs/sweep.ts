import * as z from 'zod/mini';
import { distinctNames } from '../../core/distinct-names.ts';
import { InputError } from '../../core/input-error.ts';
import type { Row } from '../../core/simulation.ts';
import { measureIn } from '../../experiments/behaviour.ts';
import { shareAgainstAll } from '../../experiments/differences.ts';
import {
  labelOf,
  measuresOfAll,
  type SweepResult,
  sweepRows,
  type Values,
  type Variant,
} from '../../experiments/sweep.ts';
import { membersReached, valueIn, varied } from '../../runtimes/variation.ts';
import { type Variation, variationShape } from '../../spec/spec.ts';
import { condensed } from '../../tournament/played.ts';
import { ANYONE, gauntlet, seating } from '../../tournament/schedule.ts';
import { drawOf } from '../../tournament/tournament.ts';
import type { Contestant } from '../entrants/contestant.ts';
import { rowsCsv } from '../files/csv.ts';
import { writeMetrics } from '../reports/metrics-files.ts';
import { behaviourTable, shareTable, sweepFigures, withValues } from '../reports/sweep-files.ts';
import type { MeasuredBattle } from './battle-runner.ts';
import { battlesSchema, checkedOptions, entrantSchema, entrantsSchema, type RunOptions } from './options.ts';
import { holdRun, type RunPlan } from './run.ts';
import { findSubject, type Subject } from './subject.ts';
import { checkEachHolds, playAll, targetOf, variantOf, variationsOf } from './variants.ts';

/** What to vary in whom, and against whom. */
export interface SweepOptions extends RunOptions {
  /** A bundled name, or the path or `file:` URL of a team or a bot. */
  readonly team: string | URL;
  /**
   * The values to try, by name: a trait, a declared parameter, a setting, or a key in one, as in `custom.reach`. `Jitters:neuroticism`, or
   * `4:neuroticism`, varies one member and not all. With several names, every combination is played.
   */
  readonly vary: Readonly<Record<string, readonly Variation['value'][]>>;
  /** As a tournament's `entrants`. */
  readonly against: readonly (string | URL)[];
  /** How many each variant fights against each opponent; 10 by default. */
  readonly battles?: number;
}

const MAX_BATTLES = 100_000;

const valuesRule = { error: 'it must list at least one value' };
const sweepShape = {
  team: entrantSchema,
  vary: z.record(z.string(), z.array(variationShape.value, valuesRule).check(z.minLength(1, valuesRule)), {
    error: 'it must be a record of lists, such as { neuroticism: [-1, 0, 1] }',
  }),
  against: entrantsSchema,
  battles: battlesSchema(10),
};

/**
 * Plays variants of a team against the same opponents on the same seeds, and measures each against the team unchanged.
 *
 * @example
 * const { rows } = await sweep({ team: 'AffectiveTeam', vary: { neuroticism: [-1, 0, 1] }, against: ['Skirmishers'] });
 */
export async function sweep(options: SweepOptions): Promise<SweepResult> {
  return holdRun(await planSweep(options));
}

export async function planSweep(options: SweepOptions): Promise<RunPlan<SweepResult>> {
  const { team, vary, against, battles } = checkedOptions(sweepShape, options);
  if (Object.keys(vary).length === 0) throw new InputError('Nothing is varied. Add, say, --vary neuroticism=-1,0,1.');
  const subject = await findSubject(team, against, options);
  const { original, manifest, opponents, field } = subject;
  const total = Object.values(vary).reduce((product, { length }) => product * length, battles * opponents.length);
  if (total > MAX_BATTLES) {
    throw new InputError(`That is ${total} battles, but a sweep holds ${MAX_BATTLES}. Vary less, or lower --battles.`);
  }
  const names = Object.keys(vary);
  for (const name of names) {
    for (const value of vary[name] ?? []) varied(manifest, variationsOf(original, { [name]: value }));
  }
  checkEachHolds(original, manifest, names);
  const reached = names.flatMap((name) => membersReached(manifest.members, targetOf(original, name)));
  const isSwept = manifest.members.map((member) => reached.includes(member));
  const points = [{}, ...combinations(vary)];
  const contestants = points.map((values) => variantOf(original, values));
  return {
    ...{ command: 'sweep', options, inputs: field.files },
    outputs: ['sweep.json', 'sweep.csv', 'sweep.svg', 'behaviour.csv', 'behaviour.svg', 'tanks.csv', 'battles.csv'],
    async hold(play) {
      const bill = { ...field, contestants: [...contestants, ...field.contestants], measures: ['behaviour'] } as const;
      const { seed, division, rounds, venue, played } = await play(bill, async (runner, terms) => {
        const drawn = gauntlet(ANYONE, opponents, drawOf({ ...terms, battles }));
        const fixtures = drawn.flatMap((fixture) => contestants.map(({ name }) => seating(name, fixture)));
        return { ...terms, played: await playAll(runner, fixtures) };
      });
      const variants = contestants.map((variant, place): Variant => {
        const own = played.filter((_, at) => at % contestants.length === place);
        const battles = own.map((one) => withTanks(one, variant, subject));
        return { name: variant.name, values: points[place] as Values, battles };
      });
      const rows = sweepRows(variants, opponents, isSwept);
      if (rows.every(({ difference }) => difference === 0)) {
        options.onNotice?.(
          `No value changed any score. Either ${original.name} does not use what was varied, or it never came into play: try more --rounds or a stronger opponent.`,
        );
      }
      const faults = condensed(played.flatMap((battle) => battle.faults));
      const result = {
        seed,
        division,
        rounds,
        battlesPerPairing: battles,
        ...venue,
        team: original.name,
        rows,
        faults,
      };
      const tables = { sweep: shareTable(result, names), behaviour: behaviourTable(result, names) };
      const tanks = () => rowsCsv(tankRows(variants, subject, names, isSwept));
      return {
        result,
        async write(out) {
          const others = { 'tanks.csv': tanks, ...(await sweepFigures(result)) };
          await writeMetrics(out, { json: { sweep: result }, tables, others, played }, options.onNotice);
        },
      };
    },
  };
}

function combinations(vary: SweepOptions['vary']): Values[] {
  return Object.entries(vary).reduce<Values[]>(
    (points, [name, values]) =>
      points.flatMap((point) => [...new Set(values)].map((value) => ({ ...point, [name]: value }))),
    [{}],
  );
}

/** The battle, with the behaviour and the names of the variant's tanks alone. */
function withTanks(battle: MeasuredBattle, variant: Contestant, { field }: Subject): Variant['battles'][number] {
  const rosters = battle.entrants.map((seat) => (field.contestants.find(({ name }) => name === seat) ?? variant).tanks);
  const first = rosters.slice(0, battle.entrants.indexOf(variant.name)).flat().length;
  const own = <Item>(all: readonly Item[]): Item[] => all.slice(first, first + variant.tanks.length);
  return { ...battle, tanks: own(battle.measures?.behaviour ?? []), bots: own(distinctNames(rosters.flat())) };
}

/** The rows of `tanks.csv`. Each tank shows its own value of what is varied, so no column is one member's. */
function* tankRows(variants: Variant[], subject: Subject, varies: string[], isSwept: boolean[]): Iterable<Row> {
  const { original, manifest } = subject;
  const settings = [...new Set(varies.map((key) => targetOf(original, key).name))];
  const measures = measuresOfAll(variants);
  const tanks = distinctNames(original.tanks);
  for (const { name, values, battles } of variants) {
    const owned = varied(manifest, variationsOf(original, values)).members.map((member) =>
      Object.fromEntries(settings.map((setting) => [setting, valueIn(member, setting) ?? null])),
    );
    for (const battle of battles) {
      const { opponent, share } = shareAgainstAll(battle, name);
      const when = { variant: labelOf(values), battle: battle.id, seed: battle.seed, opponent };
      for (const [place, behaviour] of battle.tanks.entries()) {
        // R reads only this spelling as a logical.
        const swept = isSwept[place] ? 'TRUE' : 'FALSE';
        const who = { ...when, tank: tanks[place] as string, place, swept, bot: battle.bots[place] as string };
        const cells = Object.fromEntries(measures.map((measure) => [measure, measureIn(behaviour, measure) ?? null]));
        yield withValues(who, settings, owned[place] as Row, { share, ...cells });
      }
    }
  }
}
