import type { Plot } from '../../core/simulation.ts';
import { mean } from '../../core/statistics.ts';
import type { Finding, Reproduction } from '../../scenarios/scenario.ts';
import type { Deeds, Spirits } from '../../team/conduct.ts';
import type { PoolOptions } from './scenario-pool.ts';
import {
  type Measured,
  measure,
  rangeKept,
  rateOf,
  type Statistic,
  share,
  timeInPanic,
  verdictsFollowed,
} from './team-measures.ts';
import { COOL, NEUROTIC, temperamentFindings } from './team-temperaments.ts';
import { type Arm, playTrials, type Trial } from './team-trials.ts';

type Row = Omit<Finding, 'study'>;

const MECHANISMS = ['emotions', 'mood', 'esteem', 'voting', 'manipulation', 'contagion'] as const;
const PRESETS = ['StoicTeam', 'HotheadTeam', 'NervousTeam'] as const;
const AT_REST = { emotions: false, mood: false, esteem: false };

const SAMPLE = { bundled: 'MyFirstTeam' };
const STRONG = { bundled: 'Skirmishers' };
/** An even match, in which `PaperTeam` has both good runs and bad. */
const EQUAL = { bundled: 'PaperTeam', variations: Object.entries(AT_REST).map(([name, value]) => ({ name, value })) };

function armsFor<Name extends string>(names: readonly Name[], armOf: (name: Name) => Arm): Record<Name, Arm> {
  return Object.fromEntries(names.map((name) => [name, armOf(name)])) as Record<Name, Arm>;
}

const ARMS = {
  paper: { team: 'PaperTeam', opponent: EQUAL },
  paperAtRest: { team: 'PaperTeam', values: AT_REST, opponent: EQUAL },
  cool: { team: 'PaperTeam', values: { ...COOL }, opponent: STRONG },
  neurotic: { team: 'PaperTeam', values: { ...NEUROTIC }, opponent: STRONG },
  paperOnSample: { team: 'PaperTeam', opponent: SAMPLE },
  flagshipOnSample: { team: 'AffectiveTeam', opponent: SAMPLE },
  flagship: { team: 'AffectiveTeam', opponent: STRONG },
  frozen: { team: 'FrozenTeam', opponent: STRONG },
  ...armsFor(MECHANISMS, (name) => ({ team: 'AffectiveTeam', values: { [name]: false }, opponent: STRONG })),
  ...armsFor(PRESETS, (team) => ({ team, opponent: STRONG })),
};
type Trials = Record<keyof typeof ARMS, Trial[]>;

/** Rebelo et al.'s claims on `PaperTeam`, and what each mechanism is worth to `AffectiveTeam`. */
export function teamStudy(options: PoolOptions, size = { battles: 10, rounds: 10 }): Reproduction {
  return {
    name: 'team',
    async run({ seed }) {
      const trials = await playTrials(ARMS, { ...options, ...size, seed });
      return { findings: [...claims(trials), ...ablations(trials), ...presets(trials)], plots: plots(trials) };
    },
  };
}

/** A row that holds if the whole interval lies on the wanted side of `limit`. */
function beyond(
  name: string,
  paper: string,
  { value, interval }: Measured,
  side: 'over' | 'under',
  limit: number,
): Row {
  const holds = side === 'over' ? value - interval > limit : value + interval < limit;
  return { ...figure(name, paper, { value, interval }, `${side} ${limit}`), holds };
}

function figure(name: string, paper: string, { value, interval }: Measured, rule: string): Omit<Row, 'holds'> {
  const margin = Number.isFinite(interval) ? `± ${interval.toFixed(1)}` : 'too few cases';
  return { measure: name, paper, ours: Number.isFinite(value) ? value : null, band: `${margin}; ${rule}` };
}

/** A change in share has no wanted sign. The row checks only that the two arms really differ. */
function change(name: string, paper: string, trials: readonly Trial[], control: readonly Trial[]): Row {
  const differing = mean(trials.map((trial, place) => Number(trial.share !== control[place]?.share)));
  return {
    ...figure(name, paper, measure(share, trials, control), 'any sign, if most battles change'),
    holds: differing > 0.5,
  };
}

function claims(trials: Trials): Row[] {
  const { paper, paperAtRest } = trials;
  const stressedLess = (part: keyof Deeds, whole: keyof Deeds, others: readonly Spirits[]): Measured =>
    measure((some) => rateOf(part, whole, ['stressed'])(some) - rateOf(part, whole, others)(some), paper);
  const unstressed = ['level', 'elated'] as const;
  const verdictsChanged: Statistic = (some) =>
    100 *
    mean(
      some.flatMap((trial) => {
        const control = paperAtRest[paper.indexOf(trial)];
        return trial.verdicts.map((verdicts, round) => Number(verdicts !== control?.verdicts[round]));
      }),
    );
  return [
    beyond(
      '1. Rounds whose verdicts feelings change, %',
      'emotions matter',
      measure(verdictsChanged, paper),
      'over',
      50,
    ),
    change('1. Share with feelings, less without', 'emotions matter', paper, paperAtRest),
    beyond(
      '2. Defensive ballots, %: stressed less elated',
      'mood shapes votes',
      stressedLess('defensive', 'ballots', ['elated']),
      'over',
      0,
    ),
    beyond(
      '3. Unwise ballots, %: stressed less unstressed',
      'more in bad runs',
      stressedLess('swayed', 'ballots', unstressed),
      'over',
      0,
    ),
    beyond(
      '3. Verdicts followed, %: stressed less unstressed',
      'fewer in bad runs',
      stressedLess('followed', 'verdicts', unstressed),
      'under',
      0,
    ),
    beyond(
      "4. Shots at the verdict's target, %: stressed less elated",
      'more in good runs',
      stressedLess('loyalShots', 'shots', ['elated']),
      'under',
      0,
    ),
    beyond('5. Turns in panic, %: the neurotic', 'they panic', measure(timeInPanic, trials.neurotic), 'over', 10),
    beyond('5. Turns in panic, %: the cool', 'they hold', measure(timeInPanic, trials.cool), 'under', 2),
    ...temperamentFindings(),
    beyond(
      "7. PaperTeam's share against MyFirstTeam",
      'does quite well',
      measure(share, trials.paperOnSample),
      'over',
      50,
    ),
    beyond(
      "7. AffectiveTeam's share against MyFirstTeam",
      'does quite well',
      measure(share, trials.flagshipOnSample),
      'over',
      50,
    ),
  ];
}

function ablations(trials: Trials): Row[] {
  return [
    change("Share against Skirmishers: AffectiveTeam's less FrozenTeam's", '-', trials.flagship, trials.frozen),
    ...MECHANISMS.map((name) =>
      change(`Share against Skirmishers: with ${name}, less without`, '-', trials.flagship, trials[name]),
    ),
  ];
}

function presets({ StoicTeam, HotheadTeam, NervousTeam }: Trials): Row[] {
  return [
    beyond(
      'Turns in panic, %: NervousTeam less StoicTeam',
      '-',
      measure(timeInPanic, NervousTeam, StoicTeam),
      'over',
      0,
    ),
    beyond(
      'Verdicts followed, %: StoicTeam less HotheadTeam',
      '-',
      measure(verdictsFollowed, StoicTeam, HotheadTeam),
      'over',
      0,
    ),
    beyond(
      'Range kept, px: NervousTeam less HotheadTeam',
      '-',
      measure(rangeKept, NervousTeam, HotheadTeam),
      'over',
      0,
    ),
  ];
}

function barPlot(name: string, title: string, y: string, all: readonly (readonly [string, Measured])[]): Plot {
  const bars = all
    .filter(([, { value }]) => Number.isFinite(value))
    .map(([label, { value, interval }]) => ({ label, value, error: interval || 0 }));
  return { kind: 'bars', name, title, y, bars };
}

function plots(trials: Trials): Plot[] {
  const byTeam = (name: string, y: string, statistic: Statistic): Plot =>
    barPlot(name, 'Against Skirmishers, with 95% intervals', y, [
      ['AffectiveTeam', measure(statistic, trials.flagship)],
      ['FrozenTeam', measure(statistic, trials.frozen)],
      ...PRESETS.map((team) => [team, measure(statistic, trials[team])] as const),
    ]);
  const bySpirits = (name: string, y: string, part: keyof Deeds, whole: keyof Deeds): Plot =>
    barPlot(
      name,
      "PaperTeam's tanks by their spirits, with 95% intervals",
      y,
      (['stressed', 'uneasy', 'level', 'elated'] as const).map((kind) => [
        kind,
        measure(rateOf(part, whole, [kind]), trials.paper),
      ]),
    );
  return [
    barPlot(
      'ablations',
      'What each mechanism gives AffectiveTeam against Skirmishers',
      'Share with it, less share without',
      MECHANISMS.map((name) => [name, measure(share, trials.flagship, trials[name])]),
    ),
    byTeam('share', 'Share of the points, %', share),
    byTeam('panic', 'Turns in panic, %', timeInPanic),
    byTeam('following', 'Verdicts followed, %', verdictsFollowed),
    byTeam('range', 'Distance from the target, px', rangeKept),
    bySpirits('defensive-ballots', 'Ballots for defence, %', 'defensive', 'ballots'),
    bySpirits('loyal-shots', "Shots at the verdict's target, %", 'loyalShots', 'shots'),
  ];
}
