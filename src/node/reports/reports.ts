import { printableJson } from '../../core/printable.ts';
import type {
  BattleRow,
  Pairing,
  TournamentFault,
  TournamentReport,
  TournamentStanding,
} from '../../tournament/result.ts';
import { csv } from '../csv.ts';
import { replaceFiles } from '../replace-files.ts';
import { reportPage } from './report-page.ts';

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
];
const PAIRING: Columns<Pairing> = ['a', 'b', 'share', 'interval', 'battles'];
const FAULT: Columns<TournamentFault> = ['bot', 'kind', 'count', 'forfeits', 'battle', 'round', 'turn', 'message'];
const BATTLE: Columns<BattleRow> = ['battle', 'seed', 'rounds'];
const SEAT: Columns<BattleRow> = ['name', 'score', 'share', 'firsts'];
const SCORE: Columns<BattleRow> = [
  ...BATTLE,
  ...(['seat', 'name', 'rank', 'share', 'score', 'survival', 'lastSurvivorBonus'] as const),
  ...(['bulletDamage', 'bulletDamageBonus', 'ramDamage', 'ramDamageBonus', 'firsts', 'seconds', 'thirds'] as const),
];

/** Writes a tournament's JSON, CSV and HTML files into `folder`, each whole or not at all, and gives their paths. */
export function writeReports(folder: string, { result, battles }: TournamentReport): Promise<string[]> {
  return replaceFiles(folder, {
    'report.html': () => reportPage(result),
    'results.json': () => `${printableJson(result)}\n`,
    'standings.csv': () => csv(STANDING, result.standings),
    'pairings.csv': () => csv(PAIRING, result.pairings),
    'faults.csv': () => csv(FAULT, result.faults),
    'battles.csv': () => csv(battleColumns(battles), rowPerBattle(battles)),
    'scores.csv': () => csv(SCORE, battles),
  });
}

function battleColumns(rows: Iterable<BattleRow>): string[] {
  let seats = 2;
  for (const { seat } of rows) seats = Math.max(seats, seat);
  return [...BATTLE, ...Array.from({ length: seats }, (_, index) => SEAT.map((column) => column + (index + 1))).flat()];
}

/** A battle's rows come together. */
function* rowPerBattle(rows: Iterable<BattleRow>): Iterable<object> {
  let joined: Record<string, unknown> | undefined;
  for (const row of rows) {
    if (joined !== undefined && joined.battle !== row.battle) yield joined;
    if (joined?.battle !== row.battle) joined = Object.fromEntries(BATTLE.map((column) => [column, row[column]]));
    for (const column of SEAT) joined[column + row.seat] = row[column];
  }
  if (joined !== undefined) yield joined;
}
