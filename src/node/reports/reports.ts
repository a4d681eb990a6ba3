import { printableJson } from '../../core/printable.ts';
import { type Played, rowsOf } from '../../tournament/played.ts';
import type {
  Pairing,
  ScoreRow,
  TournamentFault,
  TournamentReport,
  TournamentStanding,
} from '../../tournament/result.ts';
import { csv } from '../files/csv.ts';
import type { OutFolder } from '../files/out-folder.ts';
import type { FileSource } from '../files/replace-files.ts';

type Columns<Row> = readonly (keyof Row & string)[];

const STANDING: Columns<TournamentStanding> = [
  'rank',
  'name',
  'aps',
  'apsInterval',
  'pwin',
  'survival',
  'battles',
  'forfeited',
  'file',
];
const PAIRING: Columns<Pairing> = ['a', 'b', 'share', 'interval', 'battles'];
const FAULT: Columns<TournamentFault> = ['bot', 'kind', 'count', 'forfeits', 'battle', 'round', 'turn', 'message'];
const BATTLE: Columns<ScoreRow> = ['battle', 'seed', 'rounds'];
const SEAT: Columns<ScoreRow> = ['name', 'score', 'share', 'firsts'];
const SCORE: Columns<ScoreRow> = [
  ...BATTLE,
  ...(['seat', 'name', 'rank', 'share', 'score', 'survival', 'lastSurvivorBonus'] as const),
  ...(['bulletDamage', 'bulletDamageBonus', 'ramDamage', 'ramDamageBonus', 'firsts', 'seconds', 'thirds'] as const),
];

const REPORTS: Readonly<Record<string, (report: TournamentReport) => ReturnType<FileSource>>> = {
  // Its charts' library is slow to load, and the names of the reports are needed before any battle.
  async *'report.html'({ result }) {
    yield (await import('./report-page.ts')).reportPage(result);
  },
  'results.json': ({ result }) => `${printableJson(result)}\n`,
  'standings.csv': ({ result }) => csv(STANDING, result.standings),
  'pairings.csv': ({ result }) => csv(PAIRING, result.pairings),
  'faults.csv': ({ result }) => csv(FAULT, result.faults),
  'battles.csv': ({ battles }) => csv(battleColumns(battles), rowPerBattle(battles)),
  'scores.csv': ({ battles }) => csv(SCORE, battles),
};

export const REPORT_NAMES = Object.keys(REPORTS);

/** Writes a tournament's JSON, CSV and HTML files: all or none. */
export async function writeReports(out: OutFolder, report: TournamentReport): Promise<void> {
  await out.write(Object.fromEntries(Object.entries(REPORTS).map(([name, make]) => [name, () => make(report)])));
}

/** The file in which the other kinds of run list their battles, as a tournament does. */
export function battleList(battles: readonly Played[]): Record<string, FileSource> {
  return { 'battles.csv': () => csv(battleColumns(rowsOf(battles)), rowPerBattle(rowsOf(battles))) };
}

function battleColumns(rows: Iterable<ScoreRow>): string[] {
  let seats = 2;
  for (const { seat } of rows) seats = Math.max(seats, seat);
  return [...BATTLE, ...Array.from({ length: seats }, (_, index) => SEAT.map((column) => column + (index + 1))).flat()];
}

/** A battle's rows come together. */
function* rowPerBattle(rows: Iterable<ScoreRow>): Iterable<object> {
  let joined: Record<string, unknown> | undefined;
  for (const row of rows) {
    if (joined !== undefined && joined.battle !== row.battle) yield joined;
    if (joined?.battle !== row.battle) joined = Object.fromEntries(BATTLE.map((column) => [column, row[column]]));
    for (const column of SEAT) joined[column + row.seat] = row[column];
  }
  if (joined !== undefined) yield joined;
}
