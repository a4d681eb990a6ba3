import type { Plot } from '../../core/simulation.ts';
import { mean } from '../../core/statistics.ts';
import type { Deeds, Spirits } from '../../team/story/conduct.ts';
import { check, checkOfLead, claim, type Judged, margin } from '../judge.ts';
import { type Measured, measure } from '../measure.ts';
import type { Study } from '../study.ts';
import {
  type Arm,
  rangeKept,
  rateOf,
  type Statistic,
  share,
  type Team,
  type Trial,
  timeInPanic,
  verdictsFollowed,
} from './measures.ts';
import { COOL, NEUROTIC, temperamentChecks } from './temperaments.ts';
import { armsOfComparison, COMPARISONS, gainOf, judgedGain, judgedVariety, type Outcome } from './trials.ts';

const MECHANISMS = ['emotions', 'mood', 'esteem', 'voting', 'manipulation', 'contagion'] as const;
const PRESETS = ['StoicTeam', 'HotheadTeam', 'NervousTeam'] as const;
const AT_REST = { emotions: false, mood: false, esteem: false };

const SAMPLE = { team: 'MyFirstTeam' };
const STRONG = { team: 'Skirmishers' };
/** An even match, in which `PaperTeam` has both good runs and bad. */
const EQUAL = { team: 'PaperTeam', values: AT_REST };

function armsFor<Name extends string>(names: readonly Name[], armOf: (name: Name) => Arm): Record<Name, Arm> {
  return Object.fromEntries(names.map((name) => [name, armOf(name)])) as Record<Name, Arm>;
}

/** A quick run spends most of its battles on the claims. */
function armsOf(quick: boolean) {
  const size = (battles: number) => ({ battles: quick ? battles : 10 });
  const forClaim = (team: string, opponent: Team, values = {}): Arm => ({ team, values, opponent, ...size(8) });
  const forCheck = (team: string, opponent: Team, values = {}): Arm => ({ team, values, opponent, ...size(2) });
  return {
    paper: forClaim('PaperTeam', EQUAL),
    paperAtRest: forClaim('PaperTeam', EQUAL, AT_REST),
    cool: forClaim('PaperTeam', STRONG, COOL),
    neurotic: forClaim('PaperTeam', STRONG, NEUROTIC),
    paperOnSample: forClaim('PaperTeam', SAMPLE),
    flagshipOnSample: forCheck('AffectiveTeam', SAMPLE),
    flagship: forCheck('AffectiveTeam', STRONG),
    frozen: forCheck('FrozenTeam', STRONG),
    ...armsFor(MECHANISMS, (name) => forCheck('AffectiveTeam', STRONG, { [name]: false })),
    ...armsFor(PRESETS, (team) => forCheck(team, STRONG)),
  };
}
type Trials = Record<keyof ReturnType<typeof armsOf>, Trial[]>;

/** Rebelo et al.'s claims (§5 and §6) on `PaperTeam`, and our trials of what each mechanism is worth. */
export const teamStudy: Study = async ({ seed, quick, playTrials }) => {
  const arms = armsOf(quick);
  const compared = COMPARISONS.map((comparison) => armsOfComparison(comparison, quick));
  const played = await playTrials([...Object.values(arms), ...compared.flat()], seed, quick ? 1 : 10);
  const trials = Object.fromEntries(Object.keys(arms).map((name, place) => [name, played[place]])) as Trials;
  const left = played.slice(Object.keys(arms).length);
  const outcomes = COMPARISONS.map((comparison, place): Outcome => {
    const half = (compared[place] as Arm[]).length / 2;
    return { ...comparison, own: left.splice(0, half).flat(), controls: left.splice(0, half).flat() };
  });
  const variety = judgedVariety(outcomes.find(({ lacks }) => lacks === 'a vote')?.own ?? []);
  return {
    rows: [...claims(trials), ...temperamentChecks(), ...checks(trials, quick), ...outcomes.map(judgedGain), variety],
    plots: [trialsPlot(outcomes), ...plots(trials)],
  };
};

function claims({ paper, paperAtRest, neurotic, cool, paperOnSample }: Trials): Judged[] {
  const stressedLess = (part: keyof Deeds, whole: keyof Deeds, others: readonly Spirits[]): Measured =>
    measure((some) => rateOf(part, whole, ['stressed'])(some) - rateOf(part, whole, others)(some), paper);
  const defensive = stressedLess('defensive', 'ballots', ['elated']);
  const unwise = stressedLess('swayed', 'ballots', ['level', 'elated']);
  const followed = stressedLess('followed', 'verdicts', ['level', 'elated']);
  const loyal = stressedLess('loyalShots', 'shots', ['elated']);
  return [
    claim('1. Points of share that feelings add', 'they affect outcomes', measure(share, paper, paperAtRest), 'not'),
    claim('2. Defensive ballots, %: stressed less elated', 'mood shapes votes', defensive),
    claim('3. Unwise ballots, %: stressed less unstressed', 'more in bad runs', unwise),
    claim('3. Verdicts followed, %: stressed less unstressed', 'fewer in bad runs', followed, 'under'),
    claim("4. Shots at the verdict's target, %: stressed less elated", 'more in good runs', loyal, 'under'),
    claim('5. Turns in panic, %: neurotic less cool', 'the neurotic panic', measure(timeInPanic, neurotic, cool)),
    claim("7. PaperTeam's share against MyFirstTeam", 'does very well', measure(share, paperOnSample), 'over', 50),
  ];
}

function checks(trials: Trials, quick: boolean): Judged[] {
  const { paper, paperAtRest, flagship, StoicTeam, HotheadTeam, NervousTeam } = trials;
  const most = (name: string, percent: number): Judged => check(name, '-', percent, 'over 50', percent > 50);
  const changed = (some: readonly Trial[], control: readonly Trial[]): number =>
    100 * mean(some.map((trial, place) => Number(trial.share !== control[place]?.share)));
  // A rare mechanism may never act in one of a quick run's single rounds.
  const [enough, least] = quick ? ['some', 0] : ['most', 50];
  // A change in share has no wanted sign, so this shows only that the two arms really differ.
  const change = (name: string, control: readonly Trial[]): Judged => {
    const gain = measure(share, flagship, control);
    const band = `${margin(gain)}; any sign, if ${enough} battles change`;
    return check(`Share against Skirmishers: ${name}`, '-', gain.value, band, changed(flagship, control) > least);
  };
  const otherVerdicts = paper.flatMap((trial, place) =>
    trial.verdicts.map((verdicts, round) => Number(verdicts !== paperAtRest[place]?.verdicts[round])),
  );
  return [
    most('Rounds whose verdicts feelings change, %', 100 * mean(otherVerdicts)),
    most('Battles whose share feelings change, %', changed(paper, paperAtRest)),
    checkOfLead("AffectiveTeam's share against MyFirstTeam", measure(share, trials.flagshipOnSample), 50),
    ...MECHANISMS.map((name) => change(`with ${name}, less without`, trials[name])),
    checkOfLead('Turns in panic, %: NervousTeam less StoicTeam', measure(timeInPanic, NervousTeam, StoicTeam)),
    checkOfLead('Verdicts followed, %: StoicTeam less HotheadTeam', measure(verdictsFollowed, StoicTeam, HotheadTeam)),
    checkOfLead('Range kept, px: NervousTeam less HotheadTeam', measure(rangeKept, NervousTeam, HotheadTeam)),
  ];
}

function barPlot(name: string, title: string, y: string, all: readonly (readonly [string, Measured])[]): Plot {
  const bars = all
    .filter(([, { value }]) => Number.isFinite(value))
    .map(([label, { value, interval }]) => ({ label, value, error: interval || 0 }));
  return { kind: 'bars', name, title, y, bars };
}

function trialsPlot(outcomes: readonly Outcome[]): Plot {
  const bars = outcomes.flatMap((one) => (one.aim === undefined ? [] : [[one.name, gainOf(one)] as const]));
  return barPlot('trials', 'The six trials, with 95% intervals', "Share, less the control's", bars);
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
