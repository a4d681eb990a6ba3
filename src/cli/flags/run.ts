import type { RunOptions } from '../../node/runs/options.ts';
import { holdRun, type RunPlan } from '../../node/runs/run.ts';
import type { RunResult } from '../../tournament/result.ts';
import { Progress } from '../output/progress.ts';
import { notify, printJson, shellWord } from '../output/terminal.ts';
import { fieldFlag, numberFlag } from './values.ts';

/** A run's flags have the names of its options. */
export type RunFlags = Pick<RunOptions, 'out'> & { readonly json?: boolean } & {
  readonly [Name in 'battles' | 'rounds' | 'jobs' | 'field' | 'gunCooling' | 'inactivity' | 'border']?: string;
};
type OptionsOf<Flags> = Omit<Flags, keyof RunFlags> & RunOptions & { readonly battles?: number };

/** How a command shows its run. */
interface View<Result> {
  text(result: Result): string;
  /** All of the result by default. */
  json?(result: Result): unknown;
  readonly progress?: Progress;
}

/** Holds the run that the flags stand for, under a progress bar, and prints its result. */
export async function runCommand<Flags extends RunFlags, Result extends Partial<RunResult>>(
  { json, battles, rounds, jobs, field, gunCooling, inactivity, border, ...flags }: Flags,
  planOf: (options: OptionsOf<Flags>) => RunPlan<Result> | Promise<RunPlan<Result>>,
  { progress = new Progress(0, 'battles'), ...view }: View<Result>,
): Promise<void> {
  const plan = await planOf({
    ...(flags as OptionsOf<Flags>),
    battles: numberFlag('--battles', battles),
    rounds: numberFlag('--rounds', rounds),
    jobs: numberFlag('--jobs', jobs),
    ...fieldFlag(field),
    gunCoolingRate: numberFlag('--gun-cooling', gunCooling),
    inactivityTime: numberFlag('--inactivity', inactivity),
    sentryBorderSize: numberFlag('--border', border),
    onNotice: (notice) => progress.print(notice),
    onProgress: ({ played, total }) => progress.update(played, total),
  });
  const interrupt = (): void => {
    progress.stop();
    notify(`Stopped. The battles so far are kept in ${flags.out}, and the same command resumes.`);
    // Dying of the signal, not exiting, also stops a shell's loop around this command.
    process.kill(process.pid, 'SIGINT');
  };
  await holdRun(plan, {
    during(play) {
      if (flags.out !== undefined) process.once('SIGINT', interrupt);
      return play().finally(() => process.off('SIGINT', interrupt));
    },
    onResult(result) {
      progress.stop();
      if (json) printJson(view.json?.(result) ?? result);
      else console.log(view.text(result));
      if (flags.out === undefined) tellHowToReplay(result);
    },
  }).finally(() => progress.stop());
}

/** A fault gives its battle's id, which only a store can replay. */
function tellHowToReplay({ seed = '', faults = [] }: Partial<RunResult>): void {
  const id = faults.find(({ battle }) => battle !== null)?.battle;
  if (id === undefined) return;
  notify(
    `No battle was kept. To replay one, run this again with --out DIR --seed ${shellWord(seed)}, and then: affect-arena replay DIR ${id}`,
  );
}
