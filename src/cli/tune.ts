import { counted } from '../core/counted.ts';
import { InputError, quote } from '../core/input-error.ts';
import { planTuning, type TuneResult } from '../node/runs/tune.ts';
import type { Bounds } from '../node/runs/tuned-ranges.ts';
import { describeInterval } from '../tournament/wording.ts';
import { type RunFlags, runCommand } from './flags/run.ts';
import { byName, numberFlag, numbersIn } from './flags/values.ts';
import { formatRunFaults } from './output/faults.ts';
import { Progress } from './output/progress.ts';
import { formatTable, shortNumber } from './output/table.ts';
import { printable } from './output/terminal.ts';

export function tune(entrant: string, flags: RunFlags & { vary?: string[]; against: string[]; budget: string }) {
  const vary = flags.vary && byName(flags.vary.map(boundsIn), 'Give each one range.');
  const budget = numberFlag('--budget', flags.budget) as number;
  const view = { text: formatTuning, progress: new Progress(0, 'battles', { evenIfPiped: true }) };
  return runCommand(flags, ({ battles: _, ...options }) => planTuning({ ...options, entrant, vary, budget }), view);
}

function boundsIn(text: string): [string, Bounds] {
  const [, name, range] = /^([^=]+)(?:=(.*))?$/s.exec(text) ?? [];
  const [low, high, ...step] = numbersIn(range ?? '') ?? [];
  if (name !== undefined && range === undefined) return [name.trim(), []];
  if (name !== undefined && low !== undefined && high !== undefined && step.length <= 1)
    return [name.trim(), [low, high, step[0]]];
  throw new InputError(
    `--vary is ${quote(text)}, but it must be NAME=LOW:HIGH or NAME=LOW:HIGH:STEP, such as reach=20:400.`,
  );
}

function formatTuning(result: TuneResult): string {
  const { entrant, opponents, division, rounds, roundsPerBattle, seed, best, gain, gainInterval } = result;
  const table = formatTable(
    [
      [printable(entrant), ({ name }) => name, 'left'],
      ['Range', ({ low, high }) => `${low} to ${high}`],
      ['Was', ({ current }) => (current === undefined ? '-' : shortNumber(current))],
      ['Best', ({ name }) => best[name] as number],
    ],
    result.ranges,
  );
  const measured = [
    `In ${counted(result.battles, 'battle')} each on fresh seeds, the best values take ${result.share.toFixed(2)}% of the points, and the unchanged entrant ${result.unchangedShare.toFixed(2)}%.`,
    `Difference: ${gain.toFixed(2)} points (95% interval ${describeInterval(gain, gainInterval, 2, -100)}).`,
  ];
  const verdict =
    gain > gainInterval
      ? 'That is a gain. To keep it, paste:'
      : 'No gain was shown, so keep the entrant as it is, or raise --budget. The values were:';
  return [
    printable(
      `${division} division: ${counted(rounds, 'round')} in battles of ${roundsPerBattle}, against ${opponents.join(', ')}, seed ${seed}`,
    ),
    table,
    [...measured, verdict].join('\n'),
    result.paste.split('\n').map(printable).join('\n'),
    ...formatRunFaults(result.faults),
  ].join('\n\n');
}
