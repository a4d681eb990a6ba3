import { barChart } from '../../charts/bar-chart.ts';
import { heatMap } from '../../charts/heat-map.ts';
import type { Aliases } from '../../tournament/publishing.ts';
import type { TournamentResult, TournamentStanding } from '../../tournament/result.ts';
import { copiesIn, rankingNotes } from '../../tournament/wording.ts';
import { type Column, type Content, html, Markup, page, type Section, table } from './html.ts';
import {
  bracketSection,
  faultList,
  headingOf,
  MEASURES_EXPLAINED,
  measureColumns,
  percent,
  rangeOf,
  titleOf,
  WATCHING,
} from './sections.ts';

/** The heat map shows no more entrants than this. Its size grows with their square. */
const MOST_MAPPED = 300;
/** A heat map with more entrants is shrunk to fit the page. */
const MOST_AT_FULL_SIZE = 60;

/** Each entrant's share against each opponent that it met. */
type Shares = ReadonlyMap<string, ReadonlyMap<string, number>>;

const labelOf = ({ rank, name }: TournamentStanding): string => `${rank}. ${name}`;
const figure = (description: string, svg: string): Markup =>
  html`<figure role="img" aria-label="${description}" tabindex="0">${new Markup(svg)}</figure>`;

/** The organiser's page, with everything. It needs no other file. */
export function reportPage(result: TournamentResult, aliases?: Aliases): string {
  const shares = sharesOf(result);
  const copies = copiesIn(result);
  const [forfeits, faults] = [true, false].map((wanted) => result.faults.filter((fault) => fault.forfeits === wanted));
  const columns: Column<TournamentStanding>[] = [
    ['Hardest opponent', 'text wide', ({ name }) => hardestOf(name, shares)],
    ['File', 'text wide', ({ file }) => file ?? '–'],
  ];
  const faulty = new Set(result.faults.map(({ bot }) => bot));
  const notes = ({ name, forfeited, late, sameAs }: TournamentStanding): Content => {
    const marks = { forfeited, faults: !forfeited && faulty.has(name), late, identical: sameAs.length > 0 };
    const alias = aliases?.has(name) ? html` <small>${aliases.get(name) as string}</small>` : '';
    return [alias, Object.entries(marks).flatMap(([mark, holds]) => (holds ? html` <mark>${mark}</mark>` : []))];
  };
  return page(`${titleOf(result)} · affect-arena`, headingOf(result), [
    standingsSection(result, notes, columns),
    ...(forfeits?.length
      ? [{ title: 'Forfeits', explanation: 'Who could not play, and why.', body: faultList(forfeits, true) }]
      : []),
    ...(copies.length > 0 ? [copiesSection(copies)] : []),
    ...(result.bracket.length > 0 ? [bracketSection(result)] : []),
    ...chartSections(result, shares),
    {
      title: 'Faults',
      explanation: faults?.length
        ? 'Each way in which an entrant misbehaved, and where it first did.'
        : 'No entrant that played had a fault.',
      body: faultList(faults ?? [], true),
    },
    {
      title: 'Watching and sharing',
      explanation: html`To watch any battle, or put the tournament on a projector, run <code>npx affect-arena arena .</code> in this page’s folder. This page shows everybody’s faults and files, so keep it to yourself: <code>leaderboard.html</code> is for the class, and <code>entrants/</code> has a page to hand to each.`,
      body: '',
    },
  ]);
}

/** The page for everybody. `result` is the public one. */
export function leaderboardPage(result: TournamentResult): string {
  const notes = ({ forfeited }: TournamentStanding): Content => (forfeited ? html` <small>did not play</small>` : '');
  return page(`Leaderboard · ${titleOf(result)}`, headingOf(result, 'Leaderboard'), [
    standingsSection(result, notes, []),
    ...(result.bracket.length > 0 ? [bracketSection(result)] : []),
    ...chartSections(result, sharesOf(result)),
    WATCHING,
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

function standingsSection(
  result: TournamentResult,
  notes: (row: TournamentStanding) => Content,
  more: readonly Column<TournamentStanding>[],
): Section {
  return {
    title: 'Standings',
    explanation: [rankingNotes(result).map((note) => html`<b>${note}</b> `), MEASURES_EXPLAINED],
    body: table(result.standings, [
      ['Rank', 'number', ({ rank }) => rank],
      ['Entrant', 'name', (row) => [row.name, notes(row)]],
      ...measureColumns(result),
      ...more,
    ]),
  };
}

function hardestOf(name: string, shares: Shares): Content {
  const [worst] = [...(shares.get(name) ?? [])].sort(([, one], [, other]) => one - other);
  return worst === undefined ? '–' : html`${worst[0]}<br><small>own share ${percent(worst[1])}%</small>`;
}

function copiesSection(copies: readonly string[][]): Section {
  return {
    title: 'Identical submissions',
    explanation: 'The code of each set is the same, but for comments, spacing and the names of its files and classes.',
    body: html`<ul class="cards">${copies.map((names) => html`<li>${names.join(' · ')}</li>`)}</ul>`,
  };
}

function chartSections({ standings, opponents }: TournamentResult, shares: Shares): Section[] {
  const players = standings.filter(({ name }) => shares.has(name));
  return players.length === 0 ? [] : [scoresSection(players), pairingsSection(players, opponents, shares)];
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

function pairingsSection(
  players: readonly TournamentStanding[],
  opponents: readonly string[],
  shares: Shares,
): Section {
  const mapped = players.slice(0, MOST_MAPPED);
  const names = mapped.map(({ name }) => name);
  const svg = heatMap({
    rows: mapped.map(labelOf),
    columns: opponents.length > 0 ? opponents : mapped.map(labelOf),
    valueAt: (row, column) =>
      shares.get(names[row] as string)?.get((opponents.length > 0 ? opponents : names)[column] as string),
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
