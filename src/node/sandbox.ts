import type { BattleResult, Observers } from '../battle/outcome.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { BotBundle } from '../host/bundle.ts';
import { NOBODY, type Verdict } from '../host/guard.ts';
import { SandboxProcess } from './sandbox-process.ts';

/** A process that has been sent this many bundles is replaced, so that its memory stays bounded. */
const MAX_BUNDLES_HELD = 500;

export interface PlayOptions extends Observers {
  /** The file that the settings came from, for errors. */
  readonly place?: string;
}

/** Plays battles one at a time in a child process, which it replaces whenever a bot has to be killed. */
export class Sandbox {
  private readonly trusted: boolean;
  private process: SandboxProcess;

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
      if (this.process.load > MAX_BUNDLES_HELD) await this.process.kill();
      if (!this.process.isAlive) this.process = new SandboxProcess(this.trusted);
      const outcome = await this.process.play(
        { spec, verdicts, place: options.place },
        bundles,
        options,
        notesEveryTurn,
      );
      if ('results' in outcome) return outcome;
      if (this.isClosed) throw new Error('The sandbox was closed during a battle.');
      const { verdict, errorOutput } = outcome;
      if (verdict?.suspect === NOBODY || (verdict === undefined && notesEveryTurn)) {
        throw new Error(`The process that plays bots died, and no bot was to blame.\n${errorOutput}`);
      }
      if (verdict !== undefined) verdicts.push(verdict);
      notesEveryTurn = verdict === undefined;
      options.onRestart?.();
    }
  }

  private isClosed = false;

  close(): Promise<void> {
    this.isClosed = true;
    return this.process.kill();
  }
}
