/** The commands that write files into `--out`. */
export const WRITERS = ['tournament', 'compare', 'sweep', 'tune', 'scenario', 'reproduce'] as const;
export type Writer = (typeof WRITERS)[number];

/** How each file begins, by name. */
type Headings = Record<string, RegExp | string>;

const SVG = /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="[\d.]+" height="[\d.]+" viewBox="0 0 /;

const TOURNAMENT: Headings = {
  'results.json': /^\{\n {2}"seed": .*\n {2}"division": .*\n {2}"format": /,
  'report.html': /^<!doctype html>\n(.*\n){5}<title>.* · affect-arena<\/title>\n/,
  'standings.csv': 'rank,name,aps,apsInterval,pwin,survival,battles,forfeited\n',
  'pairings.csv': 'a,b,share,interval,battles\n',
  'faults.csv': 'bot,kind,count,forfeits,battle,round,turn,message\n',
  'battles.csv': /^battle,seed,rounds(,name\d+,score\d+,share\d+,firsts\d+)+\n/,
  'scores.csv':
    'battle,seed,rounds,seat,name,rank,share,score,survival,lastSurvivorBonus,bulletDamage,bulletDamageBonus,ramDamage,ramDamageBonus,firsts,seconds,thirds\n',
};
const SWEEP: Headings = {
  'sweep.json': /^\{\n {2}"seed": .*\n {2}"division": .*\n {2}"rounds": /,
  'sweep.csv': /^variant,.*,share,interval,difference,differenceInterval(,against [^,\n]*|,"against .*")+\n/,
  'sweep.svg': SVG,
};
const STUDY_PLOTS = {
  team: 'ablations share panic following range defensive-ballots loyal-shots',
  crossroad:
    'fading politeness longest-waits mean-waits mean-worst-waits yields-pb-30 yields-eb-30 yields-pb-60 yields-eb-60',
  'crowd-evacuation': 'time speed angle',
  'crowd-goal-seeking': 'time speed angle distance',
  dialogue: 'aim',
  dogs: 'fear-trace roles',
};
const REPRODUCE: Headings = {
  'findings.json': /^\{\n {2}"seed": .*\n {2}"rows": \[\n {4}\{\n {6}"study": /,
  'findings.csv': 'study,measure,paper,ours,band,holds\n',
  ...Object.fromEntries(
    Object.entries(STUDY_PLOTS).flatMap(([study, plots]) =>
      plots.split(' ').map((plot) => [`${study}-${plot}.svg`, SVG]),
    ),
  ),
};
const SCENARIO_RESULT = /^\{\n {2}"scenario": .*\n {2}"seed": .*\n {2}"parameters": /;

/**
 * The names of our files in a folder without a manifest, as version 0.1.0 left them. A file counts if the run's JSON
 * file or its store is there, and it begins as that version began it. `textOf` gives nothing for a missing file.
 */
export function unlistedFiles(writer: Writer, textOf: (name: string) => string): string[] {
  const known = { tournament: TOURNAMENT, compare: {}, sweep: SWEEP, tune: {}, reproduce: REPRODUCE };
  const headings: Headings = writer === 'scenario' ? scenarioHeadings(textOf('result.json')) : known[writer];
  const names = Object.entries(headings).flatMap(([name, heading]) =>
    (typeof heading === 'string' ? textOf(name).startsWith(heading) : heading.test(textOf(name))) ? name : [],
  );
  const hasStore = (): boolean => writer === 'tournament' && textOf('store.sqlite') !== '';
  return names.some((name) => name.endsWith('.json')) || (names.length > 0 && hasStore()) ? names : [];
}

/** A scenario's result names its tables and plots. */
function scenarioHeadings(json: string): Headings {
  try {
    const { tables, plots, runs } = JSON.parse(json) as {
      tables: Record<string, object[]>;
      plots: { name: string }[];
      runs: { values: object }[];
    };
    const all = Object.entries({ ...tables, runs: runs.map(({ values }) => ({ seed: '', ...values })) });
    return Object.fromEntries([
      ['result.json', SCENARIO_RESULT],
      ...all.map(([name, rows]) => [`${name}.csv`, `${[...new Set(rows.flatMap(Object.keys))].join(',')}\n`]),
      ...[...plots, { name: 'scene' }].map(({ name }) => [`${name}.svg`, SVG]),
    ]);
  } catch {
    return {};
  }
}
