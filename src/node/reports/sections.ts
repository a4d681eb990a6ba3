import type { Tie, TournamentFault, TournamentResult, TournamentStanding } from '../../tournament/result.ts';
import {
  describeInterval,
  describeKind,
  describeParts,
  describeSize,
  describeVenue,
  stageName,
} from '../../tournament/wording.ts';
import { type Column, type Content, html, type Markup, type Section, table } from './html.ts';

// What a tournament's pages have in common.

export const MEASURES_EXPLAINED =
  'APS is the mean share of the points over an entrant’s pairings, PWIN the part of them that it won, and survival the part of the rounds that it finished first. All are percentages.';

export const WATCHING: Section = {
  title: 'Watching',
  explanation: html`The organiser can show any battle with <code>npx affect-arena arena DIR</code>, on the tournament’s folder.`,
  body: '',
};

export const percent = (value: number): string => value.toFixed(1);
export const titleOf = (result: TournamentResult): string =>
  describeKind(result).replace(/^./, (first) => first.toUpperCase());
export const rangeOf = ({ aps, apsInterval }: TournamentStanding): string =>
  apsInterval === null ? '' : describeInterval(aps, apsInterval, 1);

/** A public result has no seed. */
export function headingOf(result: TournamentResult, title?: string): Markup {
  const size = [describeSize(result), ...(result.seed === '' ? [] : [`seed ${result.seed}`])];
  return html`<p>${title === undefined ? 'affect-arena tournament' : titleOf(result)}</p><h1>${title ?? titleOf(result)}</h1>
<p>${size.join(' · ')}</p>
<p>${[describeVenue(result), ...describeParts(result)].join(' · ')}</p>`;
}

export function measureColumns({ rankBy }: TournamentResult): Column<TournamentStanding>[] {
  const measure = (text: (row: TournamentStanding) => Content) => (row: TournamentStanding) =>
    row.battles === 0 ? '–' : text(row);
  const score: Column<TournamentStanding> = ['Score', 'number', measure((row) => row.score)];
  return [
    ...(rankBy === 'score' ? [score] : []),
    ['APS', 'number', measure(({ aps }) => percent(aps))],
    ['95% interval', 'number wide', measure((row) => rangeOf(row) || '–')],
    ['PWIN', 'number wide', measure(({ pwin }) => percent(pwin))],
    ['Survival', 'number wide', measure(({ survival }) => percent(survival))],
    ['Battles', 'number wide', ({ battles }) => battles],
  ];
}

export function bracketSection({ bracket }: TournamentResult, ties = bracket): Section {
  const lines = (ids: Tie['battles']): Markup => html`<small>${ids.join('\n')}</small>`;
  return {
    title: 'Bracket',
    explanation: 'The ties from the final back, each with the winner’s share of the points.',
    body: table(
      ties.toSorted((one, other) => other.stage - one.stage),
      [
        ['Stage', 'text', ({ stage }) => stageName(stage, bracket).replace(/finals$/, 'final')],
        ['Winner', 'name', ({ winner }) => winner],
        ['Against', 'text', ({ a, b, winner }) => (winner === a ? (b ?? html`<small>a bye</small>`) : a)],
        [
          'Share',
          'number',
          ({ a, share, winner }) => (share === null ? '–' : percent(winner === a ? share : 100 - share)),
        ],
        ['Battles', 'text wide', ({ battles }) => lines(battles)],
      ],
    ),
  };
}

/** A list and not a table, so that a message has the whole width of a phone. */
export function faultList(faults: readonly TournamentFault[], isNamed: boolean): Content {
  const items = faults.map(({ bot, kind, count, forfeits, message, stack = [], battle, round, turn }) => {
    const where = battle === null ? '' : html`<small>First in battle ${battle}, round ${round}, turn ${turn}</small>`;
    const what = html`${kind}${count > 1 ? `, ${count} times` : ''}${forfeits ? html` <mark>forfeited</mark>` : ''}`;
    return html`<li>${isNamed ? html`<b>${bot}</b> ${what}` : html`<b>${what}</b>`}<pre>${[message, ...stack.slice(1).map((place) => `  called from ${place}`)].join('\n')}</pre>${where}</li>\n`;
  });
  return items.length === 0 ? '' : html`<ul class="cards">${items}</ul>`;
}
