import { printableJson } from '../../core/printable.ts';
import type { Held } from '../../tournament/played.ts';
import type { Pairing, TournamentFault, TournamentResult, TournamentStanding } from '../../tournament/result.ts';
import { csv } from '../files/csv.ts';
import type { OutFolder } from '../files/out-folder.ts';
import type { FileSource } from '../files/replace-files.ts';
import { battlesCsv, scoresCsv } from './battle-tables.ts';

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

const REPORTS: Readonly<Record<string, (report: Held<TournamentResult>) => ReturnType<FileSource>>> = {
  // Its charts' library is slow to load, and the names of the reports are needed before any battle.
  async *'report.html'({ result }) {
    yield (await import('./report-page.ts')).reportPage(result);
  },
  'results.json': ({ result }) => `${printableJson(result)}\n`,
  'standings.csv': ({ result }) => csv(STANDING, result.standings),
  'pairings.csv': ({ result }) => csv(PAIRING, result.pairings),
  'faults.csv': ({ result }) => csv(FAULT, result.faults),
  'battles.csv': ({ played }) => battlesCsv(played),
  'scores.csv': ({ played }) => scoresCsv(played),
};

export const REPORT_NAMES = Object.keys(REPORTS);

/** Writes a tournament's JSON, CSV and HTML files: all or none. */
export async function writeReports(out: OutFolder, report: Held<TournamentResult>): Promise<void> {
  await out.write(Object.fromEntries(Object.entries(REPORTS).map(([name, make]) => [name, () => make(report)])));
}
