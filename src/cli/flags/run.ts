import type { ContestOptions } from '../../node/runs/run.ts';
import type { RuleSet } from '../../spec/settings.ts';
import type { Division, TournamentFault } from '../../tournament/result.ts';
import { Progress } from '../output/progress.ts';
import { notify, printable } from '../output/terminal.ts';
import { numberFlag } from './values.ts';

/** The flags that `tournament` and `compare` share. */
export interface ContestFlags {
  readonly division?: Division;
  readonly rules?: RuleSet;
  readonly map?: string;
  readonly battles?: string;
  readonly rounds?: string;
  readonly seed?: string;
  readonly jobs?: string;
  readonly out?: string;
  readonly redis?: string;
  readonly bots?: string;
  readonly trusted?: boolean;
  readonly json?: boolean;
}

const FAULTS_SHOWN = 40;

/**
 * Runs a contest with the options that the flags stand for, under a progress bar that `stopBar` removes early. If its
 * battles are `keptIn` a folder, Ctrl-C says so.
 */
export async function withFlags<Outcome>(
  flags: ContestFlags,
  run: (options: ContestOptions & { battles?: number }, stopBar: () => void) => Promise<Outcome>,
  keptIn?: string,
): Promise<Outcome> {
  const { division, rules, map, seed, out, redis, bots, trusted } = flags;
  const [battles, rounds, jobs] = (['battles', 'rounds', 'jobs'] as const).map((name) =>
    numberFlag(`--${name}`, flags[name]),
  );
  let bar = { total: 0, progress: new Progress(0, 'battles') };
  const showTotal = (total: number): void => {
    bar.progress.stop();
    bar = { total, progress: new Progress(total, 'battles') };
  };
  const options: ContestOptions = {
    ...{ division, rules, map, seed, out, redis, bots, trusted, rounds, jobs },
    onNotice: (notice) => bar.progress.print(notice),
    onProgress({ played, total }) {
      if (total !== bar.total) showTotal(total);
      bar.progress.update(played);
    },
  };
  const interrupt = (): void => {
    showTotal(0);
    notify(`Stopped. The battles so far are kept in ${keptIn}, and the same command resumes.`);
    // Dying of the signal, not exiting, also stops a shell's loop around this command.
    process.kill(process.pid, 'SIGINT');
  };
  if (keptIn !== undefined) process.once('SIGINT', interrupt);
  return run({ ...options, battles }, () => showTotal(0)).finally(() => {
    process.off('SIGINT', interrupt);
    showTotal(0);
  });
}

/** Every forfeit, and the first of the other faults. */
export function formatContestFaults(faults: readonly TournamentFault[]): string[] {
  const forfeits = faults.filter((fault) => fault.forfeits).flatMap(linesOf);
  const others = faults.filter((fault) => !fault.forfeits);
  const more = others.length > FAULTS_SHOWN ? [`… and ${others.length - FAULTS_SHOWN} more, which --json lists.`] : [];
  return [
    ['Forfeits', ...forfeits],
    ['Faults', ...others.slice(0, FAULTS_SHOWN).flatMap(linesOf), ...more],
  ]
    .filter((lines) => lines.length > 1)
    .map((lines) => lines.map(printable).join('\n  '));
}

function linesOf({ bot, battle, round, turn, message, count }: TournamentFault): string[] {
  if (battle === null) return message.split('\n').map((line) => `${bot}: ${line}`);
  return [
    `${bot}, battle ${battle}, round ${round}, turn ${turn}: ${message}${count > 1 ? ` (${count} times in all)` : ''}`,
  ];
}
