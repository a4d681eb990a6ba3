import { InputError } from '../../core/input-error.ts';
import { TRAITS } from '../../core/personality.ts';
import { randomStream } from '../../core/random.ts';
import type { Plot, Row } from '../../core/simulation.ts';
import type { Guests } from '../../runtimes/guest.ts';
import type { Character, Parameters, Values } from '../parameters.ts';
import type { Run, Scenario } from '../scenario.ts';
import { fadingPlot, politenessPlot } from './curves.ts';
import { duelCaveats, MOST_ROWS, phrases } from './duel.ts';
import { Duelling } from './duelling.ts';
import { Motorist, politenessOf } from './motorist.ts';
import {
  fromCast,
  fromRespondents,
  fromSides,
  fromTypes,
  type Person,
  PROTOTYPES,
  withUniqueNames,
} from './population.ts';
import { MOST_CARS } from './road.ts';
import { byName, membersOf, type Side, sidesOf, sidesOfCast } from './sides.ts';
import { Standings } from './standings.ts';
import { checkedQuestionnaire, hasTypes, type Prototype, prototypesOf } from './study.ts';
import { parseStudy } from './study-file.ts';
import { Traffic } from './traffic.ts';
import { trafficMetrics } from './traffic-metrics.ts';
import { trafficScene } from './traffic-scene.ts';

const TITLES = {
  rules: 'Rule-based drivers',
  personality: 'Personality-based drivers',
  emotion: 'Emotion-based drivers',
};

const MOST_ROWS_NAMED = 10;

/** Made-up scores on a scale of 1 to 5. */
const EXAMPLE_STUDY = `name,type,openness,conscientiousness,extraversion,agreeableness,neuroticism
made-up 1,easy-going,3.4,4.2,3.9,4.1,1.8
made-up 2,easy-going,3.8,3.9,3.6,4.5,2.1
made-up 3,easy-going,3.1,4.0,4.2,3.9,1.6
made-up 4,tense,2.6,3.1,2.0,3.0,4.3
made-up 5,tense,2.9,3.5,2.3,3.3,4.0
made-up 6,tense,2.4,3.3,1.8,2.8,4.6
made-up 7,pushy,3.3,2.1,4.1,1.9,3.2
made-up 8,pushy,3.6,2.4,3.8,2.2,2.9
made-up 9,pushy,3.0,1.8,4.4,1.6,3.4
`;

const parameters = {
  drivers: {
    kind: 'choice',
    about: 'rules: nobody gives way; personality: the politest does; emotion: waiting also wears politeness down',
    options: ['rules', 'personality', 'emotion'],
    default: 'emotion',
  },
  cars: { kind: 'number', about: 'cars on the road', default: 30, min: 1, max: MOST_CARS, whole: true },
  minutes: { kind: 'number', about: 'length of the run, in simulated minutes', default: 60, min: 1, max: 1440 },
  patience: {
    kind: 'number',
    about: 'seconds of deadlock before anyone acts',
    default: 2,
    min: 0,
    max: 60,
    notWith: ['drivers=rules'],
  },
  duels: {
    kind: 'switch',
    about: 'settle each deadlock by an argument between its two politest drivers',
    notWith: ['drivers=rules'],
  },
  phrases: { ...phrases, onlyWith: ['duels', 'entrants'] },
  entrants: {
    kind: 'entrants',
    about: 'strategies and teams that share the cars equally, and settle deadlocks by duels',
    notWith: ['drivers=rules', 'cast', 'study'],
  },
  cast: { kind: 'cast', about: 'a team whose members take the wheels in turn' },
  study: {
    kind: 'data',
    about: 'questionnaire scores to draw the drivers from: a column for each trait, and optionally name and type',
    endings: ['.csv', '.tsv', '.txt'],
    parse: parseStudy,
    check: checkedQuestionnaire,
    example: () => EXAMPLE_STUDY,
  },
  zScores: {
    kind: 'switch',
    onlyWith: ['study'],
    about: "the study's numbers are z-scores already, as in a published table of types",
  },
  skipIncomplete: {
    kind: 'switch',
    onlyWith: ['study'],
    about: "leave out the study's rows that lack a score, rather than refuse them",
  },
} as const satisfies Parameters;

type Given = Values<typeof parameters>;

/** Who drives, the types that they are counted under, and what a study said. */
interface Population {
  readonly people: readonly Person[];
  readonly types: readonly Character[];
  readonly prototypes?: readonly Prototype[];
  readonly sides?: readonly Side[];
}

function populationOf(given: Given, seed: string, guests?: Guests): Population {
  const { cars, cast, entrants, study, zScores, skipIncomplete } = given;
  const random = randomStream(seed, 'drivers');
  if (entrants !== undefined) {
    const sides = byName(sidesOf(entrants, guests, { forfeits: true }));
    if (cars < sides.length)
      throw new InputError(`cars is ${cars}, but each of the ${sides.length} entrants needs one.`);
    const types = sides.map(({ name, members }) => ({ ...(members[0] as Character), name }));
    return { people: fromSides(sides.map(membersOf), cars), types, sides };
  }
  if (cast !== undefined && study !== undefined) {
    throw new InputError('There is both a cast and a study, but the drivers come from one. Leave the other out.');
  }
  if (cast !== undefined) return { people: fromCast(cast, cars), types: withUniqueNames(cast) };
  if (study === undefined) return { people: fromTypes(PROTOTYPES, cars, random), types: PROTOTYPES };
  const { gaps = [] } = study;
  if (gaps.length > 0 && !skipIncomplete) {
    const others = gaps.length > 1 ? `, and ${gaps.length - 1} more of the rows are incomplete` : '';
    throw new InputError(
      `${gaps[0]}${others}. Fill in what is missing, or leave such rows out with skipIncomplete (--skip-incomplete).`,
    );
  }
  const prototypes = prototypesOf(study, zScores);
  return hasTypes(study)
    ? { people: fromTypes(prototypes, cars, random), types: prototypes, prototypes }
    : { people: fromRespondents(prototypes, cars, random), types: PROTOTYPES, prototypes };
}

function prototypeRow({ name, size, zScores, personality }: Prototype): Row {
  const z = Object.fromEntries(TRAITS.map((trait) => [`${trait}Z`, zScores[trait]]));
  return { name, respondents: size, ...z, ...personality, politeness: politenessOf(personality) };
}

function start(given: Given, seed: string, guests?: Guests): Run {
  const { drivers: kind, minutes, entrants, study } = given;
  const duels = given.duels || entrants !== undefined;
  if (duels && kind === 'rules') {
    const wish = given.duels ? 'duels is on' : 'entrants are given';
    throw new InputError(`${wish}, but drivers who only follow rules never argue. Choose personality or emotion.`);
  }
  const { people, types, prototypes, sides } = populationOf(given, seed, guests);
  const present = types.filter(({ name }) => people.some(({ type }) => type === name));
  const legend = { title: TITLES[kind], types: present.map(({ name }) => name) };
  const emotional = kind === 'emotion';
  const duelling = duels ? new Duelling(given.phrases, seed, { hasEntrants: sides !== undefined }) : undefined;
  const standings = duelling && new Standings(sides ?? sidesOfCast(present));
  const traffic = new Traffic(
    people.map((person) => duelling?.driver(person, emotional) ?? new Motorist(person, person.type, { emotional })),
    {
      patienceSeconds: kind === 'rules' ? Number.POSITIVE_INFINITY : given.patience,
      argue: duelling && ((one, other) => duelling.open(one, other)),
      anyoneArgues: sides !== undefined,
      standings,
    },
    randomStream(seed, 'road'),
  );
  const studied = study && {
    respondents: study.respondents.length,
    respondentsLeftOut: study.gaps?.length ?? 0,
    ...(study.ignored && { otherRowsIgnored: study.ignored.length }),
  };
  const studyTable = prototypes && { study: prototypes.map(prototypeRow) };
  let curves: readonly Plot[] | undefined;
  return {
    step() {
      if (traffic.seconds >= minutes * 60) return false;
      traffic.step();
      return true;
    },
    frame: () => trafficScene(traffic, legend),
    metrics() {
      const { values, tables, plots } = trafficMetrics(traffic, legend.types);
      curves ??= [politenessPlot(sides?.flatMap(({ members }) => members) ?? present, emotional), fadingPlot()];
      const metrics = {
        values: { ...values, ...studied },
        tables: { ...tables, ...studyTable, ...(standings && { standings: standings.rows() }) },
        plots: [...plots, ...curves],
      };
      return duelling?.withLog(metrics) ?? metrics;
    },
  };
}

export const crossroad: Scenario<typeof parameters> = {
  name: 'crossroad',
  about: 'Drivers deadlock at a junction, and the politest gives way',
  source: 'Krueger et al. 2013',
  parameters,
  stepsPerSecond: 8,
  show: { duels: true, cars: 45 },
  start,
  caveat({ study, phrases: bank }, runs) {
    const rows = [
      ...(study?.gaps ?? []),
      ...(study?.ignored ?? []).map((row) => `${row} is taken for a note or a summary`),
    ];
    const more = rows.length > MOST_ROWS_NAMED ? `; and ${rows.length - MOST_ROWS_NAMED} more` : '';
    const leftOut =
      rows.length === 0 ? [] : `Left out of the study: ${rows.slice(0, MOST_ROWS_NAMED).join('; ')}${more}.`;
    const cut = (runs[0]?.deadlocks ?? 0) > MOST_ROWS ? `The table of deadlocks keeps the first ${MOST_ROWS}.` : [];
    return [leftOut, duelCaveats(bank, runs), cut].flat().join(' ') || undefined;
  },
};
