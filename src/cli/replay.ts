import { InputError } from '../core/input-error.ts';
import { refuseRecording } from '../node/files/input-files.ts';
import { loadBattle, replayBattle } from '../node/runs/replay.ts';
import { storePath } from '../node/runs/store.ts';
import type { BattleResult } from '../spec/outcome.ts';
import { Story } from '../team/story/story.ts';
import { checkAffectPath, writeAffect } from './output/affect-file.ts';
import { Follower } from './output/follower.ts';
import { checkOutputs } from './output/outputs.ts';
import { formatReport, withStory } from './output/scoreboard.ts';
import { notify, printJson } from './output/terminal.ts';

interface ReplayFlags {
  readonly trusted?: boolean;
  readonly json?: boolean;
  readonly story?: boolean;
  readonly affect?: string;
  readonly record?: string;
  readonly log?: string;
  readonly notes?: string;
}

export async function replay(out: string, id: string | undefined, flags: ReplayFlags): Promise<void> {
  refuseRecording(out);
  if (id === undefined) throw new InputError("A battle's id must follow the folder. The run's battles.csv lists them.");
  const battle = await loadBattle(out, id);
  const follower = new Follower({
    ...flags,
    tellsStory: !flags.json || flags.story === true,
    keepsPieces: flags.affect !== undefined,
  });
  if (flags.affect !== undefined) checkAffectPath(flags.affect);
  // During a run, or after a kill, part of the store is in SQLite's own files.
  const storeFiles = ['', '-wal', '-shm'].map((ending) => storePath(out) + ending);
  checkOutputs(
    { '--log': flags.log, '--notes': flags.notes, '--record': flags.record, '--affect': flags.affect },
    storeFiles,
  );
  const print = (result: BattleResult, story: Story): void =>
    flags.json
      ? printJson(flags.story ? withStory(result, story) : result)
      : console.log(formatReport(result, story.lines()));
  const observers = follower.observersFor(battle.spec.settings, battle.bundles);
  const result = await follower
    .until(replayBattle(battle, { ...observers, trusted: flags.trusted }))
    .catch((error: unknown) => {
      notify(
        'The replay failed, so this is the stored result. Any lines that the bots printed are not from its battle.',
      );
      print(battle.result, new Story());
      throw error;
    });
  await follower.record?.finish();
  if (flags.affect !== undefined) await writeAffect(flags.affect, Buffer.concat(follower.pieces));
  print(result, follower.story);
}
