import { counted } from '../core/counted.ts';
import { planTournament } from '../node/runs/tournament.ts';
import type { Tie, TournamentResult, TournamentStanding } from '../tournament/result.ts';
import { describeInterval, describeVenue } from '../tournament/wording.ts';
import { type RunFlags, runCommand } from './flags/run.ts';
import { formatRunFaults } from './output/faults.ts';
import { type Column, formatTable } from './output/table.ts';
import { notify, printable } from './output/terminal.ts';

/** A larger matrix would not fit a terminal. */
const MAX_MATRIX_ENTRANTS = 16;
const FILE_COLUMN: Column<TournamentStanding> = ['File', ({ file }) => file ?? '-', 'left'];

export async function tournament(entrants: readonly string[], flags: RunFlags): Promise<void> {
  await runCommand(flags, (options) => planTournament({ ...options, entrants }), { text: formatTournament });
  if (flags.out !== undefined) notify(`The reports are in ${flags.out}: open report.html.`);
}

function formatTournament(result: TournamentResult): string {
  const { format, challenger, division, standings, battles, rounds, seed } = result;
  const size = `${counted(standings.length, 'entrant')}, ${counted(battles, 'battle')} of ${counted(rounds, 'round')}`;
  const terms = describeVenue(result) + (challenger === null ? '' : `, challenger ${challenger}`);
  return [
    `${division} ${format.replace('-', ' ')}: ${size}, seed ${printable(seed)}\n${printable(terms)}`,
    formatStandings(result),
    ...formatMatrix(result),
    ...formatBracket(result.bracket),
    ...formatRunFaults(result.faults),
  ].join('\n\n');
}

function formatStandings({ standings, battlesPerPairing, format }: TournamentResult): string {
  const measure = (key: 'pwin' | 'survival') => (row: TournamentStanding) =>
    row.forfeited ? '-' : row[key].toFixed(1);
  const table = formatTable<TournamentStanding>(
    [
      ['#', (row) => row.rank],
      ['Name', (row) => row.name, 'left'],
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
    format === 'knockout' && 'Places go by the knockout; the measures are those of the round robin that seeded it.',
  ];
  return [table, ...notes.filter((note) => note !== false)].join('\n');
}

function formatMatrix({ standings, pairings, format }: TournamentResult): string[] {
  const rows = standings.filter(({ forfeited }) => !forfeited);
  if (pairings.length === 0 || format === 'gauntlet' || rows.length > MAX_MATRIX_ENTRANTS) return [];
  const shareOf = (name: string, opponent: string): string => {
    const pairing = pairings.find(({ a, b }) => (a === name && b === opponent) || (a === opponent && b === name));
    return pairing === undefined ? '·' : (pairing.a === name ? pairing.share : 100 - pairing.share).toFixed(0);
  };
  const columns: Column<TournamentStanding>[] = [
    ['#', (row) => row.rank],
    ['Share against', (row) => row.name, 'left'],
    ...rows.map(({ rank, name }): Column<TournamentStanding> => [String(rank), (row) => shareOf(row.name, name)]),
  ];
  return [formatTable(columns, rows)];
}

function formatBracket(bracket: readonly Tie[]): string[] {
  const stages = bracket.at(-1)?.stage ?? 0;
  return Array.from({ length: stages }, (_, index) => {
    const toGo = stages - 1 - index;
    const heading = ['Final', 'Semi-finals', 'Quarter-finals'][toGo] ?? `Last ${2 << toGo}`;
    return [heading, ...bracket.filter(({ stage }) => stage === index + 1).map(describeTie)]
      .map(printable)
      .join('\n  ');
  });
}

function describeTie({ a, b, share, winner }: Tie): string {
  if (share === null) return `${a} has a bye`;
  const best = Math.max(share, 100 - share);
  return `${winner} beats ${winner === a ? b : a}, ${best.toFixed(1)} to ${(100 - best).toFixed(1)}`;
}
