import type { LogLine, Observers, StampedNote } from '../../spec/outcome.ts';
import type { BattleSettings } from '../../spec/settings.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { Story } from '../../team/story/story.ts';
import { FileLog, type Log, TerminalLog } from './logs.ts';
import { Progress } from './progress.ts';
import { RecordFile } from './record-file.ts';

/** What a command wants of a battle, besides its result. */
interface Wishes {
  /** The paths that `--log`, `--notes` and `--record` give. */
  readonly log?: string;
  readonly notes?: string;
  readonly record?: string;
  readonly tellsStory: boolean;
  /** Whether the recording is wanted in `pieces`. */
  readonly keepsPieces?: boolean;
}

const printedFields = ({ round, turn, bot, text }: LogLine): object => ({ round, turn, bot, text });
const notedFields = ({ round, turn, bot, contestant, note }: StampedNote): object => ({
  round,
  turn,
  bot,
  contestant,
  note,
});

/** Follows one battle for a command, with a progress bar, logs, a story and a recording. */
export class Follower {
  story = new Story();
  readonly pieces: Uint8Array[] = [];
  /** It has its name only once it is finished. */
  readonly record: RecordFile | undefined;
  private readonly log: Log;
  private readonly notes: Log<StampedNote> | undefined;
  private progress = new Progress(0, 'rounds');

  constructor(private readonly wishes: Wishes) {
    const { log, notes, record } = wishes;
    this.record = record === undefined ? undefined : new RecordFile(record);
    this.log =
      log === undefined ? new TerminalLog((line) => this.progress.print(line)) : new FileLog(log, printedFields);
    this.notes = notes === undefined ? undefined : new FileLog(notes, notedFields);
  }

  observersFor({ rounds }: BattleSettings, bundles: readonly BotBundle[]): Observers {
    const { log, notes, record, pieces, wishes } = this;
    this.progress = new Progress(rounds, 'rounds');
    const onRecord = (piece: Uint8Array): void => {
      record?.add(piece);
      if (wishes.keepsPieces) pieces.push(piece);
    };
    const onNote = (note: StampedNote): void => {
      if (wishes.tellsStory) this.story.add(note);
      notes?.add(note);
    };
    return {
      onRound: ({ round }) => {
        log.flush();
        notes?.flush();
        this.progress.update(round);
      },
      onNote: wishes.tellsStory || notes !== undefined ? onNote : undefined,
      onLog: wishes.log === undefined && bundles.length === 0 ? undefined : (line) => log.add(line),
      onRecord: record !== undefined || wishes.keepsPieces ? onRecord : undefined,
      onRestart: () => {
        record?.discard();
        pieces.splice(0);
        this.story = new Story();
        log.restart();
        notes?.restart();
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
      this.notes?.close();
    }
  }
}
