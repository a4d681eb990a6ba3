import { bundledCalled, manifestOf } from '../../runtimes/bundled.ts';
import { checkedSettings } from '../../spec/settings.ts';
import type { Arm, Team, Trial } from '../../studies/team/measures.ts';
import { shareOf } from '../../tournament/played.ts';
import type { Contestant } from '../entrants/contestant.ts';
import type { MeasuredBattle, PlacedFixture } from './battle-runner.ts';
import type { PlayBill } from './run.ts';
import { playAll, variantOf } from './variants.ts';

/** The team study's schedule. It gives each arm's trials, and all the battles behind them. */
export async function playArms(play: PlayBill, arms: readonly Arm[], fixed: { seed: string; rounds: number }) {
  const pairs = arms.map((arm) => [
    contestantOf(arm, arm.team),
    contestantOf(arm.opponent, `Rival ${arm.opponent.team}`),
  ]);
  const due = pairs.flatMap((pair, arm) =>
    Array.from({ length: arms[arm]?.battles ?? 0 }, (_, meeting) => ({
      ...fieldOf(arms[arm] as Arm, `${fixed.seed}/${meeting}`, fixed.rounds),
      entrants: (meeting % 2 === 0 ? pair : pair.toReversed()).map(({ name }) => name),
    })),
  );
  const bill = { division: 'team', contestants: pairs.flat(), measures: ['reckoning', 'referendum'], fixed } as const;
  const battles = await play(bill, (runner) => playAll(runner, due));
  const left = [...battles];
  return { battles, trials: arms.map((arm) => left.splice(0, arm.battles).map((one, at) => trialOf(one, at % 2))) };
}

/** A runner tells battles apart by seed and entrants, so each map has seeds of its own. */
function fieldOf({ map }: Arm, seed: string, rounds: number): Omit<PlacedFixture, 'entrants'> {
  return map === undefined ? { seed } : { seed: `${seed}/${map}`, settings: checkedSettings({ map, rounds, seed }) };
}

function contestantOf({ team, values = {} }: Team, name: string): Contestant {
  const tanks = manifestOf(bundledCalled(team).entrant).members.map((member) => member.name);
  return variantOf({ name, file: null, isTeam: true, tanks, spec: { bundled: team }, bundles: [] }, values);
}

function trialOf(battle: MeasuredBattle, seat: number): Trial {
  const [name = '', rival = ''] = seat === 0 ? battle.entrants : battle.entrants.toReversed();
  const { reckoning = [], referendum = [] } = battle.measures ?? {};
  const verdicts = Array.from({ length: battle.rounds }, () => '');
  for (const { contestant, round, verdict } of referendum)
    if (contestant === name) verdicts[round - 1] += JSON.stringify(verdict);
  const reckonings = reckoning.filter(({ contestant }) => contestant === name);
  const plays = referendum.filter(({ contestant }) => contestant === name).map(({ verdict }) => verdict.engagement);
  return { share: shareOf(battle, name, rival), reckonings, verdicts, plays };
}
