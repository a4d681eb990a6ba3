import * as z from 'zod/mini';
import { checked } from '../core/input-error.ts';
import { seedSchema } from '../core/seed.ts';
import type { Plot } from '../core/simulation.ts';
import { named } from '../scenarios/run.ts';
import { crossroadStudy } from './crossroad.ts';
import { crowdStudy } from './crowd/study.ts';
import { dialogueStudy } from './dialogue/study.ts';
import { dogsStudy } from './dogs/study.ts';
import type { Finding } from './judge.ts';
import type { Bench } from './study.ts';
import { teamStudy } from './team/study.ts';

const STUDIES = [
  { name: 'team', run: teamStudy },
  { name: 'crossroad', run: crossroadStudy },
  { name: 'dialogue', run: dialogueStudy },
  { name: 'crowd', run: crowdStudy },
  { name: 'dogs', run: dogsStudy },
];

/** Fixed, so that a plain `reproduce` prints the same everywhere. No constant was tuned on it. */
const DEFAULT_SEED = 'reproduce';

export interface StudyOptions {
  /** Fixed by default. */
  readonly seed?: string | number;
  /** Takes a smaller sample, whose verdicts are less sure. */
  readonly quick?: boolean;
}

/** Papers' figures beside ours. */
export interface ReproductionResult {
  readonly seed: string;
  readonly quick: boolean;
  readonly rows: readonly Finding[];
  /** Their names start with that of their study. */
  readonly plots: readonly Plot[];
}

/** Runs the study called `name`, or all of them, on what `playersFor` gives for each. */
export async function reproduceOn(
  name: string | undefined,
  options: StudyOptions,
  playersFor: (study: string) => Pick<Bench, 'play' | 'playTrials'>,
): Promise<ReproductionResult> {
  const seed = checked(seedSchema, options.seed ?? DEFAULT_SEED, undefined, 'seed');
  const quick = checked(z.boolean({ error: 'it must be true or false' }), options.quick ?? false, undefined, 'quick');
  const rows: Finding[] = [];
  const plots: Plot[] = [];
  for (const { name: study, run } of name === undefined ? STUDIES : [named(STUDIES, name, 'study')]) {
    const outcome = await run({ seed, quick, ...playersFor(study) });
    rows.push(...outcome.rows.map((row) => ({ study, ...row })));
    plots.push(...outcome.plots.map((plot) => ({ ...plot, name: `${study}-${plot.name}` })));
  }
  return { seed, quick, rows, plots };
}
