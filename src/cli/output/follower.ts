import type { Observers } from '../../spec/outcome.ts';
import type { BattleSettings } from '../../spec/settings.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { Story } from '../../team/story/story.ts';
import { FileLog, type Log, TerminalLog } from './logs.ts';
import { Progress } from './progress.ts';
import { RecordFile } from './record-file.ts';

/** What a command wants of a battle, besides its result. */
interface Wishes {
  /** The paths that `--log` and `--record` give. */
  readonly log?: string;
  readonly record?: string;
  readonly tellsStory: boolean;
  /** Whether the recording is wanted in `pieces`. */
  readonly keepsPieces?: boolean;
}

/** Follows one battle for a command, with a progress bar, a log, a story and a recording. */
export class Follower {
  story = new Story();
  readonly pieces: Uint8Array[] = [];
  /** It has its name only once it is finished. */
  readonly record: RecordFile | undefined;
  private readonly log: Log;
  private progress = new Progress(0, 'rounds');

  constructor(private readonly wishes: Wishes) {
    const { log, record } = wishes;
    this.record = record === undefined ? undefined : new RecordFile(record);
    this.log = log === undefined ? new TerminalLog((line) => this.progress.print(line)) : new FileLog(log);
  }

  observersFor({ rounds }: BattleSettings, bundles: readonly BotBundle[]): Observers {
    const { log, record, pieces, wishes } = this;
    this.progress = new Progress(rounds, 'rounds');
    const onRecord = (piece: Uint8Array): void => {
      record?.add(piece);
      if (wishes.keepsPieces) pieces.push(piece);
    };
    return {
      onRound: ({ round }) => {
        log.flush();
        this.progress.update(round);
      },
      onNote: wishes.tellsStory ? (note) => this.story.add(note) : undefined,
      onLog: wishes.log === undefined && bundles.length === 0 ? undefined : (line) => log.add(line),
      onRecord: record !== undefined || wishes.keepsPieces ? onRecord : undefined,
      onRestart: () => {
        record?.discard();
        pieces.splice(0);
        this.story = new Story();
        log.restart();
        this.progress.update(0);
      },
    };
  }

  /** Waits for the battle, and tidies up however it ends. */
  async until<Outcome>(battle: Promise<Outcome>): Promise<Outcome> {
    try {
      return await battle;
    } catch (error) {
      this.record?.discard();
      throw error;
    } finally {
      this.progress.stop();
      this.log.close();
    }
  }
}
