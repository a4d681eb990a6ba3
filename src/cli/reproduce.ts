import { reproduceWith } from '../node/experiments/reproduce.ts';
import type { ReproductionResult } from '../scenarios/reproduce.ts';
import type { Finding } from '../scenarios/scenario.ts';
import { numberFlag } from './flags.ts';
import { Progress } from './progress.ts';
import { type Column, formatTable, shortNumber } from './table.ts';
import { notify, printable, printJson } from './terminal.ts';

interface ReproduceFlags {
  readonly seed?: string;
  readonly jobs?: string;
  readonly json?: boolean;
  readonly out?: string;
}

export async function reproduce(name: string | undefined, flags: ReproduceFlags): Promise<void> {
  if (flags.out !== undefined) (await import('./metrics-files.ts')).checkOutFolder(flags.out);
  if (name === undefined) notify('Reproducing every study, which takes minutes. Name one to run it alone.');
  let progress: Progress | undefined;
  const onProgress = (done: number, total: number): void => {
    if (done === 1) progress = new Progress(total, 'runs');
    progress?.update(done);
    if (done === total) progress?.stop();
  };
  const result = await reproduceWith(name, {
    seed: flags.seed,
    jobs: numberFlag('--jobs', flags.jobs),
    onProgress,
  }).finally(() => progress?.stop());
  const { seed, rows, plots } = result;
  if (flags.json) printJson({ seed, rows });
  else printFindings(result);
  if (flags.out === undefined) return;
  const { writeMetrics } = await import('./metrics-files.ts');
  const tables = { findings: rows.map((row) => ({ ...row })) };
  await writeMetrics(flags.out, tables, plots, {
    'findings.json': () => `${JSON.stringify({ seed, rows }, null, 2)}\n`,
  });
}

const shown = (value: string | number | null): string =>
  typeof value === 'number' ? shortNumber(value) : (value ?? '-');

/** Reasons are long, so they follow the table as numbered notes. */
function printFindings({ seed, rows }: ReproductionResult): void {
  for (const study of new Set(rows.map((row) => row.study))) {
    const findings = rows.filter((row) => row.study === study);
    const reasons = [...new Set(findings.filter(({ holds }) => holds === null).map(({ band }) => band))];
    const columns: Column<Finding>[] = [
      ['Measure', (row) => row.measure, 'left'],
      ['Paper', (row) => shown(row.paper)],
      ['Ours', (row) => shown(row.ours)],
      ['Band', (row) => (row.holds === null ? `see note ${reasons.indexOf(row.band) + 1}` : row.band), 'left'],
      ['Verdict', (row) => (row.holds === null ? 'not reproduced' : row.holds ? 'holds' : 'FAILS'), 'left'],
    ];
    const judged = findings.filter(({ holds }) => holds !== null);
    const missed = findings.length - judged.length;
    const rest = missed > 0 ? ` ${missed} more could not be reproduced.` : '';
    const tally = `${judged.filter(({ holds }) => holds).length} of ${judged.length} hold.${rest}`;
    const notes = reasons.map((reason, place) => `${place + 1}. ${reason}`);
    console.log(
      [`${study}, seed "${printable(seed)}"`, '', formatTable(columns, findings), '', ...notes, tally, ''].join('\n'),
    );
  }
}
