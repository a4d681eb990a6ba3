import { Command, CommanderError } from 'commander';
import { counted } from '../core/counted.ts';
import { InputError, quote } from '../core/input-error.ts';
import type { Row } from '../core/simulation.ts';
import { ScenarioPool } from '../node/executors/scenario-pool.ts';
import { OutFolder } from '../node/files/out-folder.ts';
import { writeMetrics } from '../node/reports/metrics-files.ts';
import { faultInWords } from '../scenarios/crossroad/strategist.ts';
import { scenarios } from '../scenarios/index.ts';
import {
  findScenario,
  type Picture,
  runScenarioOn,
  type ScenarioResult,
  type Spread,
  startRun,
} from '../scenarios/run.ts';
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
  if (!/[\\/]|\.[cm]?[jt]s$/i.test(name)) return hold(findScenario(name), name, args, []);
  const { blamed, loadScenarioFile, placeIn } = await import('../node/files/scenario-file.ts');
  notify(`${name} runs as your own code, with no sandbox: it can do whatever you can.`);
  const { scenario: own, files } = await loadScenarioFile(name);
  await hold(own, name, args, files).catch((error: unknown) => {
    // A refusal by the affect core names no line, so it gets the one of the file that called it.
    const isExplained = error instanceof CommanderError || error instanceof InputError;
    throw isExplained && placeIn(files, error) === undefined ? error : blamed(error, name, files);
  });
}

/** `files` are those of a scenario of the user's own. */
async function hold(chosen: Scenario, typed: string, args: readonly string[], files: readonly string[]): Promise<void> {
  const command = new Command(`affect-arena scenario ${typed}`)
    .description(chosen.source === '' ? chosen.about : `${chosen.about} (${chosen.source})`)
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
  if (flags.example === undefined) await play(chosen, flags, [...files]);
  else process.stdout.write(exampleOf(chosen.parameters, flags.example));
}

function listScenarios(): void {
  const columns: Column<Scenario>[] = [
    ['Name', (row) => row.name, 'left'],
    ['What it shows', (row) => row.about, 'left'],
    ['After', (row) => row.source, 'left'],
  ];
  console.log(
    `Usage: affect-arena scenario NAME|FILE [options]\n\n${formatTable(columns, scenarios)}\n\nAdd --help after a name to see its options. A FILE is a scenario of your own, which runs with no sandbox.`,
  );
}

async function play(chosen: Scenario, flags: CommonFlags & Record<string, unknown>, inputs: string[]): Promise<void> {
  const { values, bundles, notices } = await valuesOfFlags(chosen.parameters, flags, (file) => inputs.push(file));
  const repeats = numberFlag('--repeats', flags.repeats);
  const pictureAt = numberFlag('--picture-at', flags.pictureAt);
  const out = flags.out === undefined ? undefined : new OutFolder(flags.out, 'scenario');
  out?.reserve(fileNamesOf(chosen, values, bundles.length > 0), inputs);
  if (out === undefined && flags.pictureAt !== undefined)
    throw new InputError('--picture-at has no effect without --out. Add --out DIR for the picture.');
  const progress = new Progress(repeats ?? 1, 'runs');
  const pool = new ScenarioPool(bundles, {
    jobs: numberFlag('--jobs', flags.jobs),
    onProgress: (done) => progress.update(done),
  });
  const options = { ...values, seed: flags.seed, repeats };
  const result = await runScenarioOn(pool.play, chosen, options).finally(() => progress.stop());
  if (flags.json) printJson(result);
  else printResult(result);
  for (const { name, duel, printed } of result.tables.printed ?? [])
    if (duel !== undefined) notify(`${name}, duel ${duel}: ${printed}`);
  for (const notice of [...notices, result.caveat ?? []].flat()) notify(notice);
  if (out === undefined) return;
  const run = { scenario: scenarios.includes(chosen) ? chosen.name : chosen, parameters: values, seed: result.seed };
  const picture = await pool.draw(run, pictureAt);
  if (pictureAt !== undefined && picture.shapes.length === 0)
    notify('--picture-at has no effect, since this scenario draws nothing. Give its run a frame().');
  await writeResult(out, result, picture);
}

const figure = (value: number | null): string => (value === null ? '-' : shortNumber(value));
const inWords = (measure: string): string =>
  measure.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`);

function printResult({ scenario: name, seed, summary, runs, tables, verdict }: ScenarioResult): void {
  const spreads = Object.entries(runs.length === 1 ? { median: 'Value' } : SPREAD_HEADINGS).map(
    ([key, heading]): Column<[string, Spread]> => [heading, ([, row]) => figure(row[key as keyof Spread])],
  );
  const sections = [`${printable(name)}, ${counted(runs.length, 'run')}, seed ${printable(seed)}`];
  for (const rows of [tables.transcript, tables.standings])
    if (runs.length === 1 && rows?.length) sections.push(formatRows(rows));
  sections.push(
    formatTable([['Measure', ([measure]) => inWords(measure), 'left'], ...spreads], Object.entries(summary)),
  );
  const faults = (tables.faults ?? []).filter((row) => 'message' in row).flatMap(faultLines);
  if (faults.length > 0)
    sections.push([runs.length > 1 ? 'Faults in the first run' : 'Faults', ...faults].map(printable).join('\n  '));
  if (verdict !== undefined) sections.push(printable(verdict));
  console.log(sections.join('\n\n'));
}

const faultLines = (row: Row): string[] => faultInWords(row).split('\n');

function formatRows(rows: readonly Row[]): string {
  const columns = Object.entries(rows[0] as Row).map(([key, first]): Column<Row> => {
    const cell = (row: Row): string => (typeof row[key] === 'number' ? figure(row[key]) : String(row[key] ?? ''));
    return typeof first === 'number' ? [printable(inWords(key)), cell] : [printable(inWords(key)), cell, 'left'];
  });
  const more =
    rows.length > TRANSCRIPT_LINES ? `\n… and ${rows.length - TRANSCRIPT_LINES} more, which --out writes.` : '';
  return formatTable(columns, rows.slice(0, TRANSCRIPT_LINES)) + more;
}

/** A run of ours that has not begun already has its tables and plots, though empty. Others' code is not run to ask. */
function fileNamesOf(scenario: Scenario, parameters: object, hasFiles: boolean): string[] {
  const always = ['result.json', 'runs.csv', 'scene.svg'];
  if (hasFiles || !scenarios.includes(scenario)) return always;
  const { tables, plots } = startRun({ scenario, parameters, seed: '0' }).metrics();
  const names = [...Object.keys(tables).map((name) => `${name}.csv`), ...plots.map(({ name }) => `${name}.svg`)];
  return [...always, ...names];
}

async function writeResult(out: OutFolder, result: ScenarioResult, { shapes, width, height }: Picture): Promise<void> {
  const { shapesSvg } = await import('../charts/shapes-svg.ts');
  const runs = result.runs.map(({ seed, values }) => ({ seed, ...values }));
  const metrics = { json: { result }, tables: { ...result.tables, runs }, plots: result.plots };
  const others = shapes.length === 0 ? undefined : { 'scene.svg': () => shapesSvg(shapes, width, height) };
  await writeMetrics(out, { ...metrics, others }, notify);
}
