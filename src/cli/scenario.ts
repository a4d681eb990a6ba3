import { Command } from 'commander';
import { counted } from '../core/counted.ts';
import { InputError, quote } from '../core/input-error.ts';
import { shapesOf } from '../core/pen.ts';
import type { Row } from '../core/simulation.ts';
import { threadPlayer } from '../node/executors/scenario-pool.ts';
import { OutFolder } from '../node/files/out-folder.ts';
import { writeMetrics } from '../node/reports/metrics-files.ts';
import { scenarios } from '../scenarios/index.ts';
import { findScenario, runScenarioOn, type ScenarioResult, type Spread, startRun } from '../scenarios/run.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { addFlags, exampleOf, valuesOfFlags } from './flags/scenario.ts';
import { refuseSwallowedFlags } from './flags/swallowed.ts';
import { numberFlag } from './flags/values.ts';
import { Progress } from './output/progress.ts';
import { type Column, formatTable, shortNumber } from './output/table.ts';
import { notify, printable, printJson } from './output/terminal.ts';

const TRANSCRIPT_LINES = 60;
const SPREAD_HEADINGS = {
  median: 'Median',
  mean: 'Mean',
  standardError: '± SE',
  min: 'Least',
  max: 'Most',
  runs: 'Runs',
};

interface CommonFlags {
  readonly seed?: string;
  readonly repeats?: string;
  readonly jobs?: string;
  readonly json?: boolean;
  readonly out?: string;
  readonly pictureAt?: string;
}

/** A scenario's flags come from its parameters, so they are parsed only once its name is known. */
export async function scenario([name, ...args]: readonly string[]): Promise<void> {
  if (name === undefined || name === '--help' || name === '-h') return listScenarios();
  const chosen = findScenario(name);
  const command = new Command(`affect-arena scenario ${chosen.name}`)
    .description(`${chosen.about} (${chosen.source})`)
    .showHelpAfterError('Add --help to see what this scenario takes.')
    .allowExcessArguments()
    .exitOverride();
  addFlags(command, chosen.parameters);
  command
    .option('--seed <text>', 'the same seed gives the same run (default: drawn and shown)')
    .option('--repeats <n>', 'runs to play, each with a seed of its own (default: 1)')
    .option('--jobs <n>', 'runs to play at once (default: one per core)')
    .option('--json', 'print the result as JSON')
    .option('--out <dir>', 'write the result as JSON and CSV, with plots and a picture as SVG')
    .option('--picture-at <seconds>', 'the moment of that picture (default: the last)')
    .option('--example <parameter>', 'instead, print a file to start from, for a parameter that takes one');
  const flags = command.parse(args, { from: 'user' }).opts();
  refuseSwallowedFlags(command);
  if (command.args.length > 0) {
    throw new InputError(
      `${quote(command.args[0])} belongs to no flag. Put a flag before it, or quotes round a value that has spaces.`,
    );
  }
  if (flags.example === undefined) await play(chosen, flags);
  else process.stdout.write(exampleOf(chosen.parameters, flags.example));
}

function listScenarios(): void {
  const columns: Column<Scenario>[] = [
    ['Name', (row) => row.name, 'left'],
    ['What it shows', (row) => row.about, 'left'],
    ['After', (row) => row.source, 'left'],
  ];
  console.log(
    `Usage: affect-arena scenario NAME [options]\n\n${formatTable(columns, scenarios)}\n\nAdd --help after a name to see its options.`,
  );
}

async function play(chosen: Scenario, flags: CommonFlags & Record<string, unknown>): Promise<void> {
  const inputs: string[] = [];
  const values = await valuesOfFlags(chosen.parameters, flags, (file) => inputs.push(file));
  const repeats = numberFlag('--repeats', flags.repeats);
  const pictureAt = numberFlag('--picture-at', flags.pictureAt) ?? Number.POSITIVE_INFINITY;
  const out = flags.out === undefined ? undefined : new OutFolder(flags.out, 'scenario');
  out?.reserve(fileNamesOf(chosen, values), inputs);
  if (out === undefined && flags.pictureAt !== undefined)
    throw new InputError('--picture-at has no effect without --out. Add --out DIR for the picture.');
  const progress = new Progress(repeats ?? 1, 'runs');
  const pool = { jobs: numberFlag('--jobs', flags.jobs), onProgress: (done: number) => progress.update(done) };
  const options = { ...values, seed: flags.seed, repeats };
  const result = await runScenarioOn(threadPlayer(pool), chosen.name, options).finally(() => progress.stop());
  if (flags.json) printJson(result);
  else printResult(result);
  const caveat = chosen.caveat?.(
    values,
    result.runs.map((run) => run.values),
  );
  if (caveat !== undefined) notify(caveat);
  if (out !== undefined) await writeResult(out, result, pictureAt);
}

const figure = (value: number | null): string => (value === null ? '-' : shortNumber(value));
const inWords = (measure: string): string =>
  measure.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`);

function printResult({ scenario: name, seed, summary, runs, tables }: ScenarioResult): void {
  const spreads = Object.entries(runs.length === 1 ? { median: 'Value' } : SPREAD_HEADINGS).map(
    ([key, heading]): Column<[string, Spread]> => [heading, ([, row]) => figure(row[key as keyof Spread])],
  );
  const sections = [`${name}, ${counted(runs.length, 'run')}, seed ${printable(seed)}`];
  if (runs.length === 1 && tables.transcript?.length) sections.push(formatTranscript(tables.transcript));
  sections.push(
    formatTable([['Measure', ([measure]) => inWords(measure), 'left'], ...spreads], Object.entries(summary)),
  );
  console.log(sections.join('\n\n'));
}

function formatTranscript(rows: readonly Row[]): string {
  const columns = Object.entries(rows[0] as Row).map(([key, first]): Column<Row> => {
    const cell = (row: Row): string => (typeof row[key] === 'number' ? figure(row[key]) : String(row[key] ?? ''));
    return typeof first === 'number' ? [inWords(key), cell] : [inWords(key), cell, 'left'];
  });
  const more =
    rows.length > TRANSCRIPT_LINES ? `\n… and ${rows.length - TRANSCRIPT_LINES} more, which --out writes.` : '';
  return formatTable(columns, rows.slice(0, TRANSCRIPT_LINES)) + more;
}

/** A run that has not begun already has its tables and plots, though empty. */
function fileNamesOf({ name: scenario }: Scenario, parameters: object): string[] {
  const { tables, plots } = startRun({ scenario, parameters, seed: '0' }).metrics();
  const names = [...Object.keys(tables).map((name) => `${name}.csv`), ...plots.map(({ name }) => `${name}.svg`)];
  return ['result.json', 'runs.csv', 'scene.svg', ...names];
}

async function writeResult(out: OutFolder, result: ScenarioResult, pictureAt: number): Promise<void> {
  const { shapesSvg } = await import('../charts/shapes-svg.ts');
  const run = startRun(result);
  while ((pictureAt === Number.POSITIVE_INFINITY || run.frame().seconds < pictureAt) && run.step());
  const scene = run.frame();
  const runs = result.runs.map(({ seed, values }) => ({ seed, ...values }));
  const shapes = shapesOf((pen) => scene.draw(pen));
  const picture = (): string => shapesSvg(shapes, scene.width, scene.height);
  const metrics = { json: { result }, tables: { ...result.tables, runs }, plots: result.plots };
  await writeMetrics(out, { ...metrics, others: { 'scene.svg': picture } }, notify);
}
