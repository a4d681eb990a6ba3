import type { StampedNote } from '../../spec/outcome.ts';
import { battleSpec, type ContestantSpec } from '../../spec/spec.ts';
import type { Arm, Team, Trial } from '../../studies/team/measures.ts';
import type { AffectiveNote, ReckoningNote } from '../../team/story/notes.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import { checkedJobs, type PoolOptions } from '../executors/scenario-pool.ts';

const SUBJECT = 'Subject';

/** Plays every arm's battles on all cores. An executor gives only scores, so this listens to sandboxes itself. */
export async function playTrials<Name extends string>(
  arms: Readonly<Record<Name, Arm>>,
  seed: string,
  { jobs, onProgress }: PoolOptions = {},
): Promise<Record<Name, Trial[]>> {
  const all = Object.entries<Arm>(arms).map(([name, arm]) => ({ name, arm, trials: [] as Trial[] }));
  const due = all.flatMap((one) => Array.from({ length: one.arm.battles }, (_, meeting) => ({ ...one, meeting })));
  const waiting = due.values();
  const sandboxes = Array.from({ length: Math.min(checkedJobs(jobs), due.length) }, () => new Sandbox(true));
  let done = 0;
  const feed = async (sandbox: Sandbox): Promise<void> => {
    for (const { arm, trials, meeting } of waiting) {
      trials[meeting] = await playTrial(sandbox, arm, meeting, seed);
      onProgress?.(++done, due.length);
    }
  };
  await Promise.all(sandboxes.map(feed)).finally(() => Promise.all(sandboxes.map((sandbox) => sandbox.close())));
  return Object.fromEntries(all.map(({ name, trials }) => [name, trials])) as Record<Name, Trial[]>;
}

function specOf({ team, values = {} }: Team): ContestantSpec {
  return { bundled: team, variations: Object.entries(values).map(([name, value]) => ({ name, value })) };
}

async function playTrial(sandbox: Sandbox, arm: Arm, meeting: number, seed: string): Promise<Trial> {
  const { rounds } = arm;
  const sides = [{ ...specOf(arm), name: SUBJECT }, specOf(arm.opponent)];
  const { width, height } = DIVISIONS.team;
  const spec = battleSpec(meeting % 2 === 0 ? sides : sides.reverse(), {
    width,
    height,
    rounds,
    seed: `${seed}/${meeting}`,
  });
  const reckonings: ReckoningNote[] = [];
  const verdicts = Array.from({ length: rounds }, () => '');
  const onNote = (stamped: StampedNote): void => {
    if (stamped.contestant !== SUBJECT) return;
    // Only bundled teams play here, so the notes need no checking.
    const note = stamped.note as unknown as AffectiveNote;
    if (note.kind === 'reckoning') reckonings.push(note);
    else if (note.kind === 'referendum') verdicts[stamped.round - 1] += JSON.stringify(note.verdict);
  };
  const { results } = await sandbox.play(spec, [], { onNote });
  const [ours = 0, theirs = 0] = [true, false].map(
    (isOurs) => results.find(({ name }) => (name === SUBJECT) === isOurs)?.score,
  );
  return { share: ours + theirs === 0 ? 50 : (100 * ours) / (ours + theirs), reckonings, verdicts };
}
