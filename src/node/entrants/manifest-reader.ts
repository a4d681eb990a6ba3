import { InputError } from '../../core/input-error.ts';
import { loadSides } from '../../runtimes/load.ts';
import type { Manifest } from '../../runtimes/runtime.ts';
import { type BotBundle, battleSpec, type ContestantSpec } from '../../spec/spec.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import { Unfit } from './flaws.ts';

const LARGEST_FIELD = { seed: 'roll call', width: 5000, height: 5000 };
const KILLED = {
  hang: 'Its file never finished loading. Look for a regular expression that backtracks, or a huge array.',
  memory: 'Its file took too much memory while loading. Make smaller arrays.',
};

/** Learns whom compiled files enter, without running them in this process. */
export class ManifestReader {
  private sandbox: Sandbox | undefined;

  constructor(private readonly trusted = false) {}

  /** Call it before compiling, to have the sandbox ready after. */
  start(): Sandbox {
    this.sandbox ??= new Sandbox(this.trusted);
    return this.sandbox;
  }

  /** Rejects with `Unfit` if a file enters nobody, or has to be killed. */
  async read(spec: ContestantSpec, bundles: readonly BotBundle[]): Promise<Manifest> {
    const alone = battleSpec([spec], LARGEST_FIELD);
    if (bundles.length === 0) return (await loadSides(alone))[0] as Manifest;
    const { answer, kills } = await this.start()
      .lineUp(alone, bundles)
      .catch((error: unknown) => Promise.reject(error instanceof InputError ? new Unfit(error.message) : error));
    if (kills[0] === undefined) return answer[0] as Manifest;
    const kind = kills[0].cause === 'memory' ? 'memory' : 'hang';
    throw new Unfit(KILLED[kind], kind);
  }

  async close(): Promise<void> {
    await this.sandbox?.close();
  }
}
