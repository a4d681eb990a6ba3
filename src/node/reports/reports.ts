import { printableJson } from '../../core/printable.ts';
import type { Held } from '../../tournament/played.ts';
import { publicResult } from '../../tournament/publishing.ts';
import type { Pairing, TournamentFault, TournamentResult, TournamentStanding } from '../../tournament/result.ts';
import { csv } from '../files/csv.ts';
import { FileNames } from '../files/file-names.ts';
import type { OutFolder } from '../files/out-folder.ts';
import type { FileSource } from '../files/replace-files.ts';
import { battlesCsv, scoresCsv } from './battle-tables.ts';
import type { Handouts } from './handouts.ts';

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
  'score',
  'siteId',
  'late',
  'sameAs',
];
const PAIRING: Columns<Pairing> = ['a', 'b', 'share', 'interval', 'battles'];
const FAULT: Columns<TournamentFault> = ['bot', 'kind', 'count', 'forfeits', 'battle', 'round', 'turn', 'message'];

type Report = Held<TournamentResult> & Handouts;

// The pages' library is slow to load, and the names of the reports are needed before any battle.
const REPORTS: Readonly<Record<string, (report: Report) => ReturnType<FileSource>>> = {
  async *'report.html'({ result, aliases }) {
    yield (await import('./report-page.ts')).reportPage(result, aliases);
  },
  async *'leaderboard.html'({ result, aliases }) {
    yield (await import('./report-page.ts')).leaderboardPage(publicResult(result, aliases));
  },
  'results.json': ({ result }) => `${printableJson(result)}\n`,
  'standings.csv': ({ result }) =>
    csv(
      STANDING,
      result.standings.map((row) => ({ ...row, sameAs: row.sameAs.join('; ') })),
    ),
  'pairings.csv': ({ result }) => csv(PAIRING, result.pairings),
  'faults.csv': ({ result }) => csv(FAULT, result.faults),
  'battles.csv': ({ played, result }) => battlesCsv(played, result.bracket),
  'scores.csv': ({ played }) => scoresCsv(played),
};

/** The files of a tournament with these entrants. */
export const reportNames = (entrants: readonly string[]): string[] => [
  ...Object.keys(REPORTS),
  ...pagesOf(entrants).values(),
];

/** Writes a tournament's JSON, CSV and HTML files: all or none. */
export async function writeReports(
  out: OutFolder,
  held: Held<TournamentResult>,
  handouts: Handouts = {},
): Promise<void> {
  const report = { ...held, ...handouts };
  const shown = publicResult(held.result, handouts.aliases);
  const pages = pagesOf(held.result.standings.map(({ name }) => name));
  async function* pageOf(row: TournamentStanding): AsyncIterable<string> {
    const { entrantPage, feedbackFor } = await import('./entrant-page.ts');
    yield entrantPage(feedbackFor(row, held.result, shown, handouts));
  }
  await out.write({
    ...Object.fromEntries(Object.entries(REPORTS).map(([name, make]) => [name, () => make(report)])),
    ...Object.fromEntries(held.result.standings.map((row) => [pages.get(row.name), () => pageOf(row)])),
  });
}

/** A page's name never depends on the places, so a student's stays theirs from run to run. */
function pagesOf(entrants: readonly string[]): Map<string, string> {
  const files = new FileNames();
  return new Map(entrants.toSorted().map((name) => [name, `entrants/${files.take(name)}.html`]));
}
