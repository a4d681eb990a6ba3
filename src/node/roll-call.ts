import { checkedSettings, MAX_TANKS } from '../battle/settings.ts';
import { BEHAVIOR_VERSION } from '../battle/spec.ts';
import type { BotBundle } from '../host/bundle.ts';
import type { Verdict } from '../host/guard.ts';
import { SandboxProcess } from './sandbox-process.ts';

/** Whom a bot's or team's code enters. */
export interface Roster {
  readonly isTeam: boolean;
  /** Its tanks' names, before a battle numbers those that repeat. */
  readonly tanks: readonly string[];
}

const ALL_BENCHED = Array.from({ length: MAX_TANKS }, (_, suspect): Verdict => ({ suspect, cause: 'stuck' }));
/** Longer than any name that a file can give a tank. */
const MARK = '?'.repeat(101);
const COPIES = 3;

/**
 * Learns whom files enter, without running them in this process. It asks a sandbox for a battle of three copies with
 * every tank benched: each then reports a fault under its name. Copies make the battle number every name, so taking one
 * number off gives the name back; and only a lone bot's tank takes the name that the third copy is entered under.
 */
export class RollCall {
  private readonly trusted: boolean;
  private process: SandboxProcess | undefined;

  constructor(trusted: boolean) {
    this.trusted = trusted;
  }

  /** Gives the kind of fault instead if the file had to be killed. Rejects with an `InputError` if it enters nobody. */
  async of(bundle: BotBundle): Promise<Roster | 'hang' | 'memory'> {
    const { hash } = bundle;
    const settings = checkedSettings({ seed: 'roll call', rounds: 1, width: 5000, height: 5000, inactivityTime: 1 });
    const spec = {
      behaviorVersion: BEHAVIOR_VERSION,
      contestants: [{ hash }, { hash }, { hash, name: MARK }],
      settings,
    };
    while (true) {
      if (!this.process?.isAlive) this.process = new SandboxProcess(this.trusted);
      const outcome = await this.process.play({ spec, verdicts: ALL_BENCHED }, [bundle], {}, true);
      if ('results' in outcome) {
        const names = outcome.faults.map(({ bot }) => bot);
        const tanks = names.slice(0, names.length / COPIES).map((name) => name.replace(/ \(\d+\)$/, ''));
        return { isTeam: !names.includes(MARK), tanks };
      }
      const { isCause, wasFirst, verdict, errorOutput } = outcome;
      if (verdict !== undefined && verdict.cause !== 'memory') return 'hang';
      if (!isCause || !wasFirst) continue;
      if (verdict !== undefined) return 'memory';
      throw new Error(`The process that reads bots died, and no bot was to blame.\n${errorOutput}`);
    }
  }

  async close(): Promise<void> {
    await this.process?.kill();
  }
}
