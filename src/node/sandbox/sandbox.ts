import type { BattleResult, Observers } from '../../battle/outcome.ts';
import type { BattleSpec } from '../../battle/spec.ts';
import type { BotBundle } from '../../host/bundle.ts';
import { NOBODY, type Verdict } from '../../host/guard.ts';
import { SandboxProcess } from './process.ts';

export interface PlayOptions extends Observers {
  /** The file that the settings came from, for errors. */
  readonly place?: string;
}

/** Plays battles one at a time, in the order given, in a child process, which it replaces whenever a bot has to be killed. */
export class Sandbox {
  private readonly trusted: boolean;
  private process: SandboxProcess;
  private isClosed = false;

  /** The process starts at once, so make the sandbox before compiling the bots. */
  constructor(trusted: boolean) {
    this.trusted = trusted;
    this.process = new SandboxProcess(trusted);
  }

  /** Each time a bot has to be killed, the battle starts over with that bot disabled, so the result never depends on when. */
  async play(spec: BattleSpec, bundles: readonly BotBundle[], options: PlayOptions = {}): Promise<BattleResult> {
    const verdicts: Verdict[] = [];
    let notesEveryTurn = false;
    while (true) {
      if (this.isClosed) throw new Error('The sandbox was closed during a battle.');
      if (!this.process.isAlive) this.process = new SandboxProcess(this.trusted);
      const outcome = await this.process.play(
        { spec, verdicts, place: options.place },
        bundles,
        options,
        notesEveryTurn,
      );
      if ('results' in outcome) return outcome;
      const { isCause, wasFirst, verdict, errorOutput } = outcome;
      if (!isCause) continue;
      options.onRestart?.();
      // Earlier battles leave memory behind them, so only a new process can tell whose fault a lack of it is.
      if (!wasFirst && (verdict === undefined || verdict.cause === 'memory')) continue;
      if (verdict?.suspect === NOBODY || (verdict === undefined && notesEveryTurn)) {
        throw new Error(`The process that plays bots died, and no bot was to blame.\n${errorOutput}`);
      }
      if (verdict !== undefined) verdicts.push(verdict);
      notesEveryTurn = verdict === undefined;
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.process.kill();
  }
}
