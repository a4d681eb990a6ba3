import { InputError } from '../../core/input-error.ts';
import { checkedPersonality } from '../../core/personality.ts';
import { randomStream } from '../../core/random.ts';
import { sum } from '../../core/statistics.ts';
import type { Guests } from '../../runtimes/guest.ts';
import { type Character, isTraits } from '../entrants.ts';
import type { Parameters, Values } from '../parameters.ts';
import type { Run, Scenario } from '../scenario.ts';
import { duelCaveats, phrases } from './duel.ts';
import { matchMetrics, roundRobinMetrics, soloMetrics, verdictOf } from './duel-metrics.ts';
import { duelScene } from './duel-scene.ts';
import { Duelling } from './duelling.ts';
import { type Meeting, Meetings, pairsOf, roundRobin, waitsOf } from './meetings.ts';
import type { Motorist } from './motorist.ts';
import { type Person, PROTOTYPES, withUniqueNames } from './population.ts';
import { byName, membersOf, type Side, sidesOf, sidesOfCast } from './sides.ts';
import { Standings } from './standings.ts';

const seconds = { kind: 'number', min: 0, max: 300, whole: true } as const;
const ROUND_ROBIN = ['roundRobin', 'cast', 'entrants'];
const MANY_DUELS = [...ROUND_ROBIN, 'first', 'second'];

const parameters = {
  first: {
    kind: 'entrant',
    about: 'one side',
    notWith: ROUND_ROBIN,
    default: { agreeableness: -0.8, neuroticism: 0.4 },
  },
  second: {
    kind: 'entrant',
    about: 'the other; two sets of traits have one duel, and anyone else a match',
    notWith: ROUND_ROBIN,
    default: { agreeableness: 0.2, conscientiousness: 0.5, extraversion: 0.3 },
  },
  firstWait: {
    ...seconds,
    about: 'in one duel, seconds that the first has waited, growing cross',
    default: 25,
    notWith: MANY_DUELS,
  },
  secondWait: { ...seconds, about: 'seconds that the second has waited', default: 10, notWith: MANY_DUELS },
  entrants: { kind: 'entrants', about: 'instead, hold a round robin among these', notWith: ['cast'] },
  cast: { kind: 'cast', about: "instead, hold a round robin among one team's members" },
  roundRobin: { kind: 'switch', about: 'instead, hold a round robin among six stock personalities' },
  meetings: {
    kind: 'number',
    about: 'duels for each pair of drivers in a match or a round robin',
    onlyWith: MANY_DUELS,
    default: 20,
    min: 1,
    max: 1000,
    whole: true,
  },
  longestWait: {
    ...seconds,
    about: 'before each of those, both have waited a random time of up to this many seconds',
    default: 60,
    onlyWith: MANY_DUELS,
  },
  phrases,
} as const satisfies Parameters;

type Given = Values<typeof parameters>;

const MOST_DUELS = 100_000;

const STOCK_CAST: readonly Character[] = [
  {
    name: 'obliging',
    personality: checkedPersonality({ agreeableness: 0.9, conscientiousness: 0.3, extraversion: 0.2 }),
  },
  { name: 'timid', personality: checkedPersonality({ agreeableness: 0.4, extraversion: -0.8, neuroticism: 0.9 }) },
  ...PROTOTYPES,
  {
    name: 'domineering',
    personality: checkedPersonality({ agreeableness: -0.7, conscientiousness: 0.4, extraversion: 0.9 }),
  },
];

function checkLength(sides: readonly Side[], meetings: number): void {
  const sizes = sides.map(({ members }) => members.length);
  const pairs = (sum(sizes) * sum(sizes) - sum(sizes.map((size) => size * size))) / 2;
  if (pairs === 0) throw new InputError('A round robin needs at least 2 entrants, or a cast of at least 2.');
  if (pairs * meetings <= MOST_DUELS) return;
  const most = Math.floor(MOST_DUELS / pairs);
  const cure = most > 0 ? `it must be from 1 to ${most}` : `that is over ${MOST_DUELS} duels. Enter fewer`;
  throw new InputError(`meetings is ${meetings}, but with ${pairs} pairs of drivers ${cure}.`);
}

/** Two sides, whose members meet as strangers each time. So the duels are independent, as the interval assumes. */
function* match(sides: readonly Side[], given: Given, duelling: Duelling, seed: string): Generator<Meeting> {
  const random = randomStream(seed, 'waits');
  const ordered = byName(sides);
  const isSwapped = ordered[0] !== sides[0];
  const pairs = pairsOf(ordered.map(membersOf));
  for (let round = 0; round < given.meetings; round++) {
    for (const pair of pairs) {
      const [one, other] = pair.map((person) => duelling.driver(person)) as [Motorist, Motorist];
      const [wait, otherWait] = waitsOf(given.longestWait, random);
      const isReversed = random() < 0.5;
      yield isSwapped
        ? { drivers: [other, one], waits: [otherWait, wait], isReversed: !isReversed }
        : { drivers: [one, other], waits: [wait, otherWait], isReversed };
    }
  }
}

function planOf(given: Given, seed: string, guests?: Guests) {
  const { first, second, cast, entrants } = given;
  const isRoundRobin = entrants !== undefined || cast !== undefined || given.roundRobin;
  const isSolo = !isRoundRobin && isTraits(first) && isTraits(second);
  const hasEntrants = isRoundRobin ? entrants !== undefined : !isSolo;
  const duelling = new Duelling(given.phrases, seed, { hasEntrants });
  const driversOf = (people: readonly Person[]): Motorist[] => people.map((person) => duelling.driver(person));
  if (isRoundRobin) {
    const sides = entrants
      ? byName(sidesOf(entrants, guests, { forfeits: true }))
      : sidesOfCast(withUniqueNames(cast ?? STOCK_CAST));
    checkLength(sides, given.meetings);
    const random = randomStream(seed, 'waits');
    const pairs = pairsOf(sides.map(membersOf).map(driversOf));
    const schedule = roundRobin(pairs, given.meetings, () => waitsOf(given.longestWait, random));
    return { duelling, sides, schedule, measure: roundRobinMetrics };
  }
  const sides = sidesOf([first, second], guests, { unnamed: ['First', 'Second'] });
  if (isSolo) {
    const drivers = driversOf(sides.flatMap(membersOf)) as [Motorist, Motorist];
    const meeting: Meeting = { drivers, waits: [given.firstWait, given.secondWait] };
    return { duelling, sides, schedule: [meeting].values(), measure: soloMetrics };
  }
  checkLength(sides, given.meetings);
  return { duelling, sides, schedule: match(sides, given, duelling, seed), measure: matchMetrics };
}

function start(given: Given, seed: string, guests?: Guests): Run {
  const { duelling, sides, schedule, measure } = planOf(given, seed, guests);
  const meetings = new Meetings(new Standings(sides), schedule, (one, other) => duelling.open(one, other));
  return {
    step: () => meetings.step(),
    frame: () => duelScene(meetings, measure === soloMetrics),
    metrics: () => duelling.withLog(measure(meetings)),
  };
}

export const duel: Scenario<typeof parameters> = {
  name: 'duel',
  about: 'Drivers argue until one gives way: two of them, two teams, or a round robin',
  source: 'Krueger et al. 2013; Campano & Sabouret 2009',
  parameters,
  stepsPerSecond: 0.5,
  start,
  caveat: ({ phrases: bank }, runs) => duelCaveats(bank, runs).join(' ') || undefined,
  verdict: verdictOf,
};
