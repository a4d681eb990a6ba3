import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import { type BattleSpec, hashesIn } from '../../spec/spec.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import { type Held, hasKill, type Play, playedOf } from '../../tournament/played.ts';
import type { Division, TournamentFault, TournamentResult } from '../../tournament/result.ts';
import { holdTournament, type TournamentTerms } from '../../tournament/tournament.ts';
import { ManifestReader } from '../entrants/manifest-reader.ts';
import type { Store } from './store.ts';

// Version 0.1.0 stored a tournament's battles, but not the tournament. Its schedule follows from the seed and the names,
// so we hold it again from those battles. `results.json` says who entered; without it, whoever has a battle did.

const summarySchema = z.object({
  seed: z.string(),
  division: z.enum(['duel', 'melee', 'team', 'twin']),
  format: z.enum(['round-robin', 'gauntlet', 'knockout']),
  challenger: z.nullable(z.string()),
  map: z.nullable(z.string()),
  rounds: z.number(),
  battlesPerPairing: z.int().check(z.gte(1)),
  standings: z.array(z.object({ name: z.string() })),
  faults: z.array(z.custom<TournamentFault>((fault) => typeof Object(fault).message === 'string')),
});

type Battle = ReturnType<Store['releasedBattles']>[number];
type Guess = Pick<TournamentTerms, 'division' | 'format' | 'battles' | 'challenger'>;

const namesIn = ({ contestants }: BattleSpec): string[] => contestants.map(({ name }) => name as string);
const MISSING = new InputError('A battle of this schedule is not in the store.');

/** The last tournament that version 0.1.0 finished in this store, if it finished one. */
export async function releasedTournament(store: Store, out: string): Promise<Held<TournamentResult> | undefined> {
  const summary = summaryIn(out);
  const all = store.releasedBattles().filter(({ spec }) => spec.settings.rounds === (summary ?? spec.settings).rounds);
  const last = all.at(-1);
  if (last === undefined) return undefined;
  const { rules, map, width, height, rounds } = last.spec.settings;
  const battles = all.filter(({ spec }) =>
    isDeepStrictEqual({ ...spec.settings, seed: '' }, { ...last.spec.settings, seed: '' }),
  );
  const codes = new Map(battles.flatMap(({ spec }) => spec.contestants.map((one) => [one.name as string, one])));
  const refusals = summary?.faults.filter(({ battle }) => battle === null) ?? [];
  const entered = summary?.standings.map(({ name }) => name) ?? [...codes.keys()];
  const names = entered.filter((name) => !refusals.some(({ bot }) => bot === name));
  const contestants = [...codes].map(([name, code]) => {
    const [hash] = hashesIn([code]);
    return { name, file: hash === undefined ? null : (store.bundle(hash)?.file ?? null) };
  });
  const venue = { rules, map: summary ? summary.map : map && 'custom', field: { width, height } };
  const terms = { seed: summary?.seed ?? store.seed ?? '', rounds, venue };
  const guesses: Guess[] = summary
    ? [{ ...summary, battles: summary.battlesPerPairing, challenger: summary.challenger ?? undefined }]
    : guessesAt(battles, last.spec);
  const reader = new ManifestReader();
  const play = playFrom(battles, store, reader);
  try {
    for (const guess of guesses) {
      const held = await holdTournament({ names, contestants, refusals }, { ...guess, ...terms }, play).catch(
        (error) => {
          if (!(error instanceof InputError)) throw error;
        },
      );
      if (held !== undefined) return held;
    }
    return undefined;
  } finally {
    await reader.close();
  }
}

function summaryIn(out: string): z.infer<typeof summarySchema> | undefined {
  try {
    return summarySchema.parse(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')));
  } catch {
    return undefined;
  }
}

/** The largest schedules first. */
function guessesAt(battles: readonly Battle[], last: BattleSpec): Guess[] {
  const { width, height, map } = last.settings;
  const divisions = (Object.keys(DIVISIONS) as Division[]).filter((division) =>
    map ? true : DIVISIONS[division].width === width && DIVISIONS[division].height === height,
  );
  const [one = '', other = ''] = namesIn(last);
  const most = battles.filter(({ spec }) => [one, other].every((name) => namesIn(spec).includes(name))).length;
  const formats: Pick<Guess, 'format' | 'challenger'>[] = [
    { format: 'knockout' },
    { format: 'round-robin' },
    ...namesIn(last).map((challenger) => ({ format: 'gauntlet' as const, challenger })),
  ];
  const counts = Array.from({ length: most }, (_, fewer) => most - fewer);
  const isTeams = last.contestants.some((contestant) => 'members' in contestant);
  return divisions
    .filter((division) => !isTeams || DIVISIONS[division].tanks > 1)
    .flatMap((division) =>
      formats.flatMap((format) => counts.map((count) => ({ division, ...format, battles: count }))),
    );
}

/** Of a fixture that was played with several versions of a bot, the last counts. */
function playFrom(battles: readonly Battle[], store: Store, reader: ManifestReader): Play {
  const byFixture = new Map(battles.map((one) => [JSON.stringify([one.spec.settings.seed, namesIn(one.spec)]), one]));
  const rosters = new Map<string, string[]>();
  const rostersIn = async ({ id, spec }: Battle): Promise<string[][]> => {
    for (const contestant of spec.contestants) {
      if (rosters.has(JSON.stringify(contestant))) continue;
      const { members } = await reader.read(contestant, store.battle(id).bundles);
      rosters.set(
        JSON.stringify(contestant),
        members.map(({ name }) => name),
      );
    }
    return spec.contestants.map((contestant) => rosters.get(JSON.stringify(contestant)) as string[]);
  };
  return async (fixtures) => {
    const played = [];
    for (const fixture of fixtures) {
      const battle = byFixture.get(JSON.stringify([fixture.seed, fixture.entrants]));
      if (battle === undefined) throw MISSING;
      // A fault names a tank, and only a team's code knows its tanks.
      const isPlain = battle.result.faults.every(({ bot }) => fixture.entrants.includes(bot));
      played.push(
        playedOf(
          fixture,
          battle.id,
          battle.result,
          isPlain ? fixture.entrants.map((name) => [name]) : await rostersIn(battle),
        ),
      );
      if (hasKill(battle.result)) break;
    }
    return played;
  };
}
