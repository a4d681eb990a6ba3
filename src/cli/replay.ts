import { loadBattle, replayBattle } from '../node/runs/replay.ts';
import { storePath } from '../node/runs/store.ts';
import type { BattleResult } from '../spec/outcome.ts';
import { Story } from '../team/story/story.ts';
import { FileLog, type Log, TerminalLog } from './output/logs.ts';
import { checkOutputs } from './output/outputs.ts';
import { formatReport } from './output/scoreboard.ts';
import { notify, printJson } from './output/terminal.ts';

interface ReplayFlags {
  readonly trusted?: boolean;
  readonly json?: boolean;
  readonly log?: string;
}

export async function replay(out: string, id: string, flags: ReplayFlags): Promise<void> {
  const battle = await loadBattle(out, id);
  // During a run, or after a kill, part of the store is in SQLite's own files.
  const storeFiles = ['', '-wal', '-shm'].map((ending) => storePath(out) + ending);
  checkOutputs({ '--log': flags.log }, storeFiles);
  const log: Log = flags.log === undefined ? new TerminalLog(notify) : new FileLog(flags.log);
  const print = (result: BattleResult, story: Story): void =>
    flags.json ? printJson(result) : console.log(formatReport(result, story.lines()));
  let story = new Story();
  const result = await replayBattle(battle, {
    trusted: flags.trusted,
    onRound: () => log.flush(),
    onNote: flags.json ? undefined : (note) => story.add(note),
    onLog: (line) => log.add(line),
    onRestart() {
      story = new Story();
      log.restart();
    },
  })
    .finally(() => log.close())
    .catch((error: unknown) => {
      notify(
        'The replay failed, so this is the stored result. Any lines that the bots printed are not from its battle.',
      );
      print(battle.result, new Story());
      throw error;
    });
  print(result, story);
}
