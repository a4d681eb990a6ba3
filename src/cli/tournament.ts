import { type ReportOptions, rebuildReports } from '../node/runs/report.ts';
import { planTournament } from '../node/runs/tournament.ts';
import type { Tie, TournamentResult, TournamentStanding } from '../tournament/result.ts';
import {
  copiesIn,
  describeInterval,
  describeKind,
  describeParts,
  describeSize,
  describeVenue,
  rankingNotes,
  stageName,
} from '../tournament/wording.ts';
import { type RunFlags, runCommand } from './flags/run.ts';
import { formatRunFaults } from './output/faults.ts';
import { type Column, formatTable } from './output/table.ts';
import { notify, printable, printJson, shellWord } from './output/terminal.ts';

/** A larger matrix would not fit a terminal. */
const MAX_MATRIX_ENTRANTS = 16;
const SCORE_COLUMN: Column<TournamentStanding> = ['Score', ({ score }) => score];
const FILE_COLUMN: Column<TournamentStanding> = ['File', ({ file }) => file ?? '-', 'left'];

export async function tournament(
  entrants: readonly string[],
  { sentry: sentries, ...flags }: RunFlags & { readonly sentry?: string[] },
): Promise<void> {
  await runCommand(flags, (options) => planTournament({ ...options, entrants, sentries }), { text: formatTournament });
  if (flags.out !== undefined) tellOfReports(flags.out);
}

export async function report(
  out: string,
  { json, aliases }: ReportOptions & { readonly json?: boolean },
): Promise<void> {
  const result = await rebuildReports(out, { aliases, onNotice: notify });
  if (json) printJson(result);
  else console.log(formatTournament(result));
  tellOfReports(out);
}

function tellOfReports(out: string): void {
  notify(`The reports are in ${out}: open report.html. To watch the battles: affect-arena arena ${shellWord(out)}`);
}

function formatTournament(result: TournamentResult): string {
  const terms = [describeVenue(result), ...describeParts(result)].join(', ');
  const copies = copiesIn(result).map((names) => printable(names.join(', ')));
  return [
    `${describeKind(result)}: ${describeSize(result)}, seed ${printable(result.seed)}\n${printable(terms)}`,
    formatStandings(result),
    ...formatMatrix(result),
    ...formatBracket(result.bracket),
    ...(copies.length === 0 ? [] : [['Identical submissions', ...copies].join('\n  ')]),
    ...formatRunFaults(result.faults),
  ].join('\n\n');
}

function formatStandings(result: TournamentResult): string {
  const { standings, battlesPerPairing, rankBy } = result;
  const measure = (key: 'pwin' | 'survival') => (row: TournamentStanding) =>
    row.forfeited ? '-' : row[key].toFixed(1);
  const table = formatTable<TournamentStanding>(
    [
      ['#', (row) => row.rank],
      ['Name', (row) => row.name, 'left'],
      ...(rankBy === 'score' ? [SCORE_COLUMN] : []),
      ['APS', (row) => (row.forfeited ? 'forfeit' : row.aps.toFixed(2))],
      ['95% interval', ({ aps, apsInterval }) => (apsInterval === null ? '-' : describeInterval(aps, apsInterval, 2))],
      ['PWIN', measure('pwin')],
      ['Survival', measure('survival')],
      ['Battles', (row) => row.battles],
      ...(standings.some(({ file }) => file !== null) ? [FILE_COLUMN] : []),
    ],
    standings,
  );
  const notes = [
    battlesPerPairing < 2 && 'One battle per pairing gives no intervals. Use --battles 2 or more.',
    ...rankingNotes(result),
  ];
  return [table, ...notes.filter((note) => note !== false)].join('\n');
}

function formatMatrix({ standings, pairings, format, opponents }: TournamentResult): string[] {
  const rows = standings.filter(({ forfeited }) => !forfeited);
  const rivals = opponents.length > 0 ? opponents.map((name) => ({ name, rank: printable(name) })) : rows;
  if (pairings.length === 0 || format === 'gauntlet' || rivals.length > MAX_MATRIX_ENTRANTS) return [];
  const shareOf = (name: string, opponent: string): string => {
    const pairing = pairings.find(({ a, b }) => (a === name && b === opponent) || (a === opponent && b === name));
    return pairing === undefined ? '·' : (pairing.a === name ? pairing.share : 100 - pairing.share).toFixed(0);
  };
  const columns: Column<TournamentStanding>[] = [
    ['#', (row) => row.rank],
    ['Share against', (row) => row.name, 'left'],
    ...rivals.map(({ rank, name }): Column<TournamentStanding> => [String(rank), (row) => shareOf(row.name, name)]),
  ];
  return [formatTable(columns, rows)];
}

function formatBracket(bracket: readonly Tie[]): string[] {
  const stages = bracket.at(-1)?.stage ?? 0;
  return Array.from({ length: stages }, (_, index) => {
    return [stageName(index + 1, bracket), ...bracket.filter(({ stage }) => stage === index + 1).map(describeTie)]
      .map(printable)
      .join('\n  ');
  });
}

function describeTie({ a, b, share, winner }: Tie): string {
  if (share === null) return `${a} has a bye`;
  const best = Math.max(share, 100 - share);
  return `${winner} beats ${winner === a ? b : a}, ${best.toFixed(1)} to ${(100 - best).toFixed(1)}`;
}
