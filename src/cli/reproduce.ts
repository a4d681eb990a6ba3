import { planReproduction } from '../node/runs/reproduce.ts';
import { type Finding, KINDS, tally } from '../studies/judge.ts';
import type { ReproductionResult } from '../studies/reproduce.ts';
import { type RunFlags, runCommand } from './flags/run.ts';
import { Progress } from './output/progress.ts';
import { type Column, formatTable, shortNumber } from './output/table.ts';
import { notify, printable } from './output/terminal.ts';

export function reproduce(name: string | undefined, flags: RunFlags & { readonly quick?: boolean }): Promise<void> {
  const progress = new Progress(0, 'runs', { evenIfPiped: true });
  let isLong = name === undefined && !flags.quick;
  const onProgress = (done: number, total: number, study: string): void => {
    if (isLong) notify('Reproducing every study, which takes minutes. Name one to run it alone.');
    isLong = false;
    progress.update(done, total, `${study} runs`);
  };
  return runCommand(flags, (options) => planReproduction(name, { ...options, onProgress }), {
    text: formatFindings,
    json: ({ plots: _, ...findings }) => findings,
    progress,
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

function formatFindings({ seed, quick, rows }: ReproductionResult): string {
  const studies = [...new Set(rows.map((row) => row.study))];
  const sample = quick ? ', quick: a smaller sample, whose verdicts are less sure' : '';
  const sections = studies.flatMap((study) => [
    `${study}, seed "${printable(seed)}"${sample}`,
    ...formatStudy(rows.filter((row) => row.study === study)),
  ]);
  if (studies.length > 1) sections.push(`All studies${sample}\n${tally(rows)}`);
  return sections.join('\n\n');
}
