import { barChart } from '../../charts/bar-chart.ts';
import { heatMap } from '../../charts/heat-map.ts';
import type { TournamentResult, TournamentStanding } from '../../tournament/result.ts';
import { describeInterval, describeVenue } from '../../tournament/wording.ts';
import { html, Markup, page, type Section, table } from './html.ts';

/** The heat map shows no more entrants than this. Its size grows with their square. */
const MOST_MAPPED = 300;
/** A heat map with more entrants is shrunk to fit the page. */
const MOST_AT_FULL_SIZE = 60;

/** Each entrant's share against each opponent that it met. */
type Shares = ReadonlyMap<string, ReadonlyMap<string, number>>;

const percent = (value: number): string => value.toFixed(1);
const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const labelOf = ({ rank, name }: TournamentStanding): string => `${rank}. ${name}`;
const rangeOf = ({ aps, apsInterval }: TournamentStanding): string =>
  apsInterval === null ? '' : describeInterval(aps, apsInterval, 1);
const figure = (description: string, svg: string): Markup =>
  html`<figure role="img" aria-label="${description}" tabindex="0">${new Markup(svg)}</figure>`;

/** A tournament as one HTML page that needs no other file. */
export function reportPage(result: TournamentResult): string {
  const { division, format, challenger, standings, battles, rounds, seed } = result;
  const title = `${division.replace(/^./, (first) => first.toUpperCase())} ${format.replace('-', ' ')}`;
  const heading = html`<p>affect-arena tournament</p><h1>${title}</h1>
<p>${counted(standings.length, 'entrant')} · ${counted(battles, 'battle')} of ${counted(rounds, 'round')} · seed ${seed}</p>
<p>${describeVenue(result)}${challenger === null ? '' : ` · challenger ${challenger}`}</p>`;
  const shares = sharesOf(result);
  const players = standings.filter(({ name }) => shares.has(name));
  return page(`${title} · affect-arena`, heading, [
    ...(result.bracket.length > 0 ? [bracketSection(result)] : []),
    standingsSection(result, shares),
    ...(players.length > 0 ? [scoresSection(players), pairingsSection(players, shares)] : []),
    faultsSection(result),
  ]);
}

function sharesOf({ pairings }: TournamentResult): Shares {
  const shares = new Map<string, Map<string, number>>();
  for (const { a, b, share } of pairings) {
    shares.set(a, (shares.get(a) ?? new Map()).set(b, share));
    shares.set(b, (shares.get(b) ?? new Map()).set(a, 100 - share));
  }
  return shares;
}

function standingsSection({ standings, faults }: TournamentResult, shares: Shares): Section {
  const faulty = new Set(faults.map(({ bot }) => bot));
  const flag = ({ name, forfeited }: TournamentStanding): Markup | string =>
    forfeited || faulty.has(name) ? html` <mark>${forfeited ? 'forfeited' : 'faults'}</mark>` : '';
  const measure = (text: (row: TournamentStanding) => string) => (row: TournamentStanding) =>
    row.battles === 0 ? '–' : text(row);
  const hardest = ({ name }: TournamentStanding): Markup | string => {
    const [worst] = [...(shares.get(name) ?? [])].sort(([, one], [, other]) => one - other);
    return worst === undefined ? '–' : html`${worst[0]} <small>(${percent(worst[1])}%)</small>`;
  };
  return {
    title: 'Standings',
    explanation:
      'APS is the mean share of the points over an entrant’s pairings, PWIN the part of them that it won, and survival the part of the rounds that it finished first. All are percentages.',
    body: table(standings, [
      ['Rank', 'number', ({ rank }) => rank],
      ['Entrant', 'name', (row) => [row.name, flag(row)]],
      ['APS', 'number', measure(({ aps }) => percent(aps))],
      ['95% interval', 'number', measure((row) => rangeOf(row) || '–')],
      ['PWIN', 'number', measure(({ pwin }) => percent(pwin))],
      ['Survival', 'number', measure(({ survival }) => percent(survival))],
      ['Battles', 'number', ({ battles }) => battles],
      ['Hardest opponent', 'text', hardest],
      ['File', 'text', ({ file }) => file ?? '–'],
    ]),
  };
}

function scoresSection(players: readonly TournamentStanding[]): Section {
  const bars = players.map((row) => ({
    label: labelOf(row),
    value: row.aps,
    error: row.apsInterval,
    note: percent(row.aps) + (row.apsInterval === null ? '' : ` (${rangeOf(row)})`),
  }));
  const axis = { title: 'Average percentage score', min: 0, max: 100 };
  return {
    title: 'Scores',
    explanation: bars.some(({ error }) => error !== null)
      ? 'APS with its 95% interval. Where two intervals overlap, another seed may change the order.'
      : 'APS. There were too few battles for intervals: play more with --battles.',
    body: figure('A bar chart of the standings', barChart({ bars, axis, reference: 50 })),
  };
}

function pairingsSection(players: readonly TournamentStanding[], shares: Shares): Section {
  const mapped = players.slice(0, MOST_MAPPED);
  const names = mapped.map(({ name }) => name);
  const svg = heatMap({
    rows: mapped.map(labelOf),
    columns: mapped.map(labelOf),
    valueAt: (row, column) => shares.get(names[row] as string)?.get(names[column] as string),
    scale: { title: 'The row’s share of the points, %', min: 0, max: 100 },
  });
  const zoom = html`<input type="checkbox" id="zoom"> <label for="zoom">Show at full size</label>`;
  const cut = mapped.length < players.length ? ` Only the first ${MOST_MAPPED} are shown; pairings.csv has all.` : '';
  return {
    title: 'Pairings',
    explanation: `Each row against each column: blue where the row won, orange where it lost, grey where it was close, and blank where they did not meet.${cut}`,
    body: [mapped.length > MOST_AT_FULL_SIZE ? zoom : '', figure('A heat map of the pairings', svg)],
  };
}

function bracketSection({ bracket }: TournamentResult): Section {
  const lastStage = bracket.at(-1)?.stage ?? 0;
  const stageName = (stage: number): string =>
    ['Final', 'Semi-final', 'Quarter-final'][lastStage - stage] ?? `Stage ${stage}`;
  return {
    title: 'Bracket',
    explanation: 'The ties from the final back, each with the winner’s share of the points.',
    body: table(
      bracket.toSorted((one, other) => other.stage - one.stage),
      [
        ['Stage', 'text', ({ stage }) => stageName(stage)],
        ['Winner', 'name', ({ winner }) => winner],
        ['Against', 'text', ({ a, b, winner }) => (winner === a ? (b ?? html`<small>a bye</small>`) : a)],
        [
          'Share',
          'number',
          ({ a, share, winner }) => (share === null ? '–' : percent(winner === a ? share : 100 - share)),
        ],
      ],
    ),
  };
}

function faultsSection({ faults }: TournamentResult): Section {
  if (faults.length === 0) return { title: 'Faults', explanation: 'No entrant had a fault.', body: '' };
  return {
    title: 'Faults',
    explanation: 'Each way in which an entrant misbehaved, and where it first did.',
    body: table(faults, [
      ['Entrant', 'name', ({ bot, forfeits }) => [bot, forfeits ? html` <mark>forfeited</mark>` : '']],
      ['Kind', 'text', ({ kind }) => kind],
      ['Times', 'number', ({ count }) => count],
      [
        'What happened',
        'text',
        ({ message, battle, round, turn }) => [
          message,
          battle === null ? '' : html`<br><small>Battle ${battle}, round ${round}, turn ${turn}</small>`,
        ],
      ],
    ]),
  };
}
