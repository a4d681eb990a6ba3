import { reproduceWith } from '../node/runs/reproduce.ts';
import { type Finding, KINDS, tally } from '../studies/judge.ts';
import type { ReproductionResult } from '../studies/reproduce.ts';
import { outFolderFlag } from './flags/out.ts';
import { numberFlag } from './flags/values.ts';
import { Progress } from './output/progress.ts';
import { type Column, formatTable, shortNumber } from './output/table.ts';
import { notify, printable, printJson } from './output/terminal.ts';

interface ReproduceFlags {
  readonly seed?: string;
  readonly jobs?: string;
  readonly quick?: boolean;
  readonly json?: boolean;
  readonly out?: string;
}

export async function reproduce(name: string | undefined, flags: ReproduceFlags): Promise<void> {
  const out = await outFolderFlag(flags.out, 'reproduce');
  out?.reserve(['findings.json', 'findings.csv']);
  if (name === undefined && !flags.quick)
    notify('Reproducing every study, which takes minutes. Name one to run it alone.');
  let progress: Progress | undefined;
  const onProgress = (done: number, total: number, study: string): void => {
    if (done === 1) progress = new Progress(total, `${study} runs`, { evenIfPiped: true });
    progress?.update(done);
    if (done === total) progress?.stop();
  };
  const result = await reproduceWith(name, {
    seed: flags.seed,
    quick: flags.quick,
    jobs: numberFlag('--jobs', flags.jobs),
    onProgress,
  }).finally(() => progress?.stop());
  const { seed, quick, rows, plots } = result;
  if (flags.json) printJson({ seed, quick, rows });
  else printFindings(result);
  if (out === undefined) return;
  const { writeMetrics } = await import('./output/metrics-files.ts');
  const tables = { findings: rows.map((row) => ({ ...row })) };
  await writeMetrics(out, tables, plots, {
    'findings.json': () => `${JSON.stringify({ seed, quick, rows }, null, 2)}\n`,
  });
}

const shown = (value: string | number | null): string =>
  typeof value === 'number' ? shortNumber(value) : (value ?? '-');

const VERDICTS = { figure: ['agrees', 'MISSED'], claim: ['holds', 'MISSED'], check: ['passes', 'FAILS'] } as const;

/** A table for each kind of row. Reasons are long, so they follow as numbered notes. */
function formatStudy(rows: readonly Finding[]): string[] {
  const unmeasured = rows.filter(({ holds }) => holds === null);
  const tables = Object.entries(KINDS).flatMap(([kind, [heading]]) => {
    const columns: Column<Finding>[] = [
      [heading, (row) => row.measure, 'left'],
      ['Paper', (row) => shown(row.paper)],
      ['Ours', (row) => shown(row.ours)],
      ['Band', (row) => (row.holds === null ? `see note ${unmeasured.indexOf(row) + 1}` : row.band), 'left'],
      ['Verdict', (row) => VERDICTS[row.kind][row.holds ? 0 : 1], 'left'],
    ];
    const ofKind = rows.filter((row) => row.kind === kind);
    return ofKind.length === 0 ? [] : formatTable(columns, ofKind);
  });
  return [...tables, ...unmeasured.map(({ band }, place) => `${place + 1}. ${band}`), tally(rows)];
}

function printFindings({ seed, quick, rows }: ReproductionResult): void {
  const studies = [...new Set(rows.map((row) => row.study))];
  const sample = quick ? ', quick: a smaller sample, whose verdicts are less sure' : '';
  const sections = studies.flatMap((study) => [
    `${study}, seed "${printable(seed)}"${sample}`,
    ...formatStudy(rows.filter((row) => row.study === study)),
  ]);
  if (studies.length > 1) sections.push(`All studies${sample}\n${tally(rows)}`);
  console.log(sections.join('\n\n'));
}
