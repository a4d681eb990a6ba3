import { randomStream } from '../../src/core/random.ts';
import { hasKill, playedOf } from '../../src/tournament/played.ts';
import { holdTournament } from '../../src/tournament/tournament.ts';

export const namesOf = (count) => Array.from({ length: count }, (_, index) => `bot${index}`);
export const strengthOf = (name) => Number(name.match(/\d+/)[0]);
const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** A `Play` without tanks. `scoreOf(name, fixture, random)` gives points, and `faultsOf(fixture)` a battle's faults. */
export function simulatedPlay(scoreOf, faultsOf = () => []) {
  return async (fixtures) => {
    const battles = [];
    for (const fixture of fixtures) {
      const random = randomStream(fixture.seed, ...fixture.entrants);
      const scores = fixture.entrants.map((name) => scoreOf(name, fixture, random));
      const results = fixture.entrants.map((name, seat) => {
        return { name, score: scores[seat], firsts: Number(scores[seat] === Math.max(...scores)) };
      });
      const rosters = fixture.entrants.map((name) => [name]);
      battles.push(playedOf(fixture, fixture.seed, { rounds: 1, results, faults: faultsOf(fixture) }, rosters));
      if (hasKill(battles.at(-1))) break;
    }
    return battles;
  };
}

export async function simulate(names, terms, play) {
  const defaults = { seed: '1', division: 'duel', format: 'round-robin', rounds: 1, battles: 2 };
  return (await holdTournament({ names, refusals: [] }, { ...defaults, ...terms }, play)).result;
}

/** Entrants differ in strength and in steadiness, and a bad day in a melee is bad against everyone. */
export const noisyScore = (name, _, random) =>
  Math.exp((strengthOf(name) % 10) / 5 + (0.1 + 0.1 * (strengthOf(name) % 4)) * normal(random));

/** `a`'s true share against `b` under `noisyScore`, by quadrature. */
function trueShare(a, b) {
  const [gap, spread] = [
    ((strengthOf(a) % 10) - (strengthOf(b) % 10)) / 5,
    Math.hypot(...[a, b].map((name) => 0.1 + 0.1 * (strengthOf(name) % 4))),
  ];
  let share = 0;
  for (let z = -6; z <= 6; z += 0.05) {
    share += ((0.05 * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI)) * (100 / (1 + Math.exp(-gap - spread * z)));
  }
  return share;
}

/** The percentage of intervals, of APS and of pairings, that hold the true value. */
export async function coverage({ entrants, trials, ...terms }, label = 'coverage') {
  const names = namesOf(entrants);
  const shares = new Map(names.map((a) => [a, new Map(names.filter((b) => b !== a).map((b) => [b, trueShare(a, b)]))]));
  const trueAps = (name) => [...shares.get(name).values()].reduce((a, b) => a + b) / (entrants - 1);
  const hits = { aps: [], pairings: [] };
  for (let trial = 0; trial < trials; trial++) {
    const result = await simulate(names, { ...terms, seed: `${label} ${trial}` }, simulatedPlay(noisyScore));
    for (const { name, aps, apsInterval } of result.standings)
      hits.aps.push(Math.abs(aps - trueAps(name)) <= apsInterval);
    for (const { a, b, share, interval } of result.pairings) {
      hits.pairings.push(Math.abs(share - shares.get(a).get(b)) <= interval);
    }
  }
  const percent = (list) => (100 * list.filter(Boolean).length) / list.length;
  return { aps: percent(hits.aps), pairings: percent(hits.pairings) };
}
