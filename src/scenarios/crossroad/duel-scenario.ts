import { InputError } from '../../core/input-error.ts';
import { checkedPersonality } from '../../core/personality.ts';
import { randomStream } from '../../core/random.ts';
import type { Metrics, Plot } from '../../core/simulation.ts';
import { ratio, sum } from '../../core/statistics.ts';
import type { Character, Parameters, Values } from '../parameters.ts';
import type { Run, Scenario } from '../scenario.ts';
import { duelLinesOf, phrases } from './duel.ts';
import { duelScene } from './duel-scene.ts';
import { type Meeting, Meetings, roundRobin } from './meetings.ts';
import { Motorist, politenessOf } from './motorist.ts';
import { PROTOTYPES, withUniqueNames } from './population.ts';

const seconds = { kind: 'number', min: 0, max: 300, whole: true } as const;
const ROUND_ROBIN = ['roundRobin', 'cast'];

const parameters = {
  first: {
    kind: 'personality',
    about: 'one driver',
    notWith: ROUND_ROBIN,
    default: { agreeableness: -0.8, neuroticism: 0.4 },
  },
  second: {
    kind: 'personality',
    about: 'the other',
    notWith: ROUND_ROBIN,
    default: { agreeableness: 0.2, conscientiousness: 0.5, extraversion: 0.3 },
  },
  firstWait: {
    ...seconds,
    about: 'seconds that the first has waited, growing cross',
    default: 25,
    notWith: ROUND_ROBIN,
  },
  secondWait: { ...seconds, about: 'seconds that the second has waited', default: 10, notWith: ROUND_ROBIN },
  roundRobin: {
    kind: 'switch',
    about: 'instead, let six stock personalities all meet, and show who gives way to whom',
  },
  cast: { kind: 'cast', about: "hold the round robin among a team's members" },
  meetings: {
    kind: 'number',
    about: 'duels for each pair of a round robin',
    onlyWith: ROUND_ROBIN,
    default: 20,
    min: 1,
    max: 1000,
    whole: true,
  },
  longestWait: {
    ...seconds,
    about: 'in a round robin, each has waited a random time of up to this many seconds',
    default: 60,
    onlyWith: ROUND_ROBIN,
  },
  phrases,
} as const satisfies Parameters;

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

function soloMetrics({ drivers, duel, settled, remarks, lines, rudeness }: Meetings): Metrics {
  const gaveWay = (place: number): number | null => (settled ? Number(duel.yielder === drivers[place]) : null);
  const course = (name: 'anger' | 'concession', title: string, measure: 'hearerAnger' | 'hearerConcession'): Plot => {
    const series = duel.sides.map(({ driver, opening }) => {
      let value = opening[name];
      const later = duel.remarks.map((remark, line): [number, number] => {
        if (remark.hearer === driver) value = remark[measure];
        return [line + 1, value];
      });
      return { name: driver.name, points: [[0, opening[name]] as const, ...later] };
    });
    return { name, title, kind: 'lines', x: 'Lines spoken', y: title, series };
  };
  return {
    values: {
      firstGaveWay: gaveWay(0),
      secondGaveWay: gaveWay(1),
      linesSpoken: lines,
      meanRudeness: ratio(rudeness, lines),
    },
    tables: { transcript: remarks.map(({ duel: _duel, hearer: _hearer, ...row }) => row) },
    plots: [course('anger', 'Anger', 'hearerAnger'), course('concession', 'Concession', 'hearerConcession')],
  };
}

function roundRobinMetrics(meetings: Meetings): Metrics {
  const { drivers, yields, duels, lines, rudeness } = meetings;
  const names = drivers.map(({ name }) => name);
  const standings = drivers.map(({ name, mind }, place) => {
    const [gaveWay, wentFirst] = [sum(yields[place] as number[]), sum(yields.map((row) => row[place] as number))];
    const gaveWayPercent = ratio(100 * gaveWay, gaveWay + wentFirst);
    return { name, politeness: politenessOf(mind.personality), wentFirst, gaveWay, gaveWayPercent };
  });
  standings.sort((one, other) => (one.gaveWayPercent ?? 0) - (other.gaveWayPercent ?? 0));
  // A line for each pair, from the side of whoever gave way more.
  const transcript = names.flatMap((name, one) =>
    names.flatMap((givesWayTo, other) => {
      const [times = 0, against = 0] = [yields[one]?.[other], yields[other]?.[one]];
      const leads = times > against || (times === against && times > 0 && one < other);
      return leads ? [{ name, givesWayTo, times, outOf: times + against }] : [];
    }),
  );
  const cells = names.map((_, one) => names.map((_name, other) => meetings.share(one, other)));
  const bars = standings.map(({ name, gaveWayPercent }) => ({ label: name, value: gaveWayPercent ?? 0 }));
  return {
    values: { duels, linesSpoken: lines, meanRudeness: ratio(rudeness, lines) },
    tables: { transcript, standings, lines: [...meetings.remarks] },
    plots: [
      {
        name: 'gives-way',
        title: 'How often each row gives way to each column',
        kind: 'grid',
        y: '% of their duels',
        rows: names,
        columns: names,
        cells,
      },
      { name: 'yields', title: 'Who gives way most', kind: 'bars', y: '% of duels', bars },
    ],
  };
}

function castOf(given: Values<typeof parameters>): Character[] {
  const cast = withUniqueNames(given.cast ?? STOCK_CAST);
  const pairs = (cast.length * (cast.length - 1)) / 2;
  if (pairs === 0) throw new InputError('The cast has 1 member, but a round robin needs at least 2.');
  if (pairs * given.meetings > MOST_DUELS) {
    throw new InputError(
      `meetings is ${given.meetings}, but with a cast of ${cast.length} it must be from 1 to ${Math.floor(MOST_DUELS / pairs)}.`,
    );
  }
  return cast;
}

function start(given: Values<typeof parameters>, seed: string): Run {
  const solo = given.cast === undefined && !given.roundRobin;
  const pair = [
    { name: 'First', personality: given.first },
    { name: 'Second', personality: given.second },
  ];
  const cast = solo ? pair : castOf(given);
  const schedule: Iterator<Meeting> = solo
    ? [{ places: [0, 1], waits: [given.firstWait, given.secondWait] } as const].values()
    : roundRobin(cast.length, given.meetings, given.longestWait, randomStream(seed, 'waits'));
  const drivers = cast.map((member) => new Motorist(member, member.name, { duels: true }));
  const meetings = new Meetings(drivers, schedule, duelLinesOf(given.phrases), randomStream(seed, 'duels'));
  return {
    step: () => meetings.step(),
    frame: () => duelScene(meetings, solo),
    metrics: () => (solo ? soloMetrics(meetings) : roundRobinMetrics(meetings)),
  };
}

export const duel: Scenario<typeof parameters> = {
  name: 'duel',
  about: 'Two drivers argue until one gives way, or a whole cast does in pairs',
  source: 'Krueger et al. 2013; Campano & Sabouret 2009',
  parameters,
  stepsPerSecond: 0.5,
  start,
};
