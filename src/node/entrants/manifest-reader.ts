import { loadSides } from '../../runtimes/load.ts';
import type { Manifest } from '../../runtimes/runtime.ts';
import { battleSpec } from '../../spec/spec.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import type { Code } from './contestant.ts';

const LARGEST_FIELD = { seed: 'roll call', width: 5000, height: 5000 };

/** Learns whom contestants enter, without running their files in this process. */
export class ManifestReader {
  private readonly trusted: boolean;
  private sandbox: Sandbox | undefined;

  constructor(trusted: boolean) {
    this.trusted = trusted;
  }

  /** Gives the kind of fault instead if a file had to be killed. Rejects with an `InputError` if one enters nobody. */
  async of({ spec, bundles }: Code): Promise<Manifest | 'hang' | 'memory'> {
    const alone = battleSpec([spec], LARGEST_FIELD);
    if (bundles.length === 0) return (await loadSides(alone))[0] as Manifest;
    this.sandbox ??= new Sandbox(this.trusted);
    const {
      answer,
      kills: [kill],
    } = await this.sandbox.lineUp(alone, bundles);
    if (kill === undefined) return answer[0] as Manifest;
    return kill.cause === 'memory' ? 'memory' : 'hang';
  }

  async close(): Promise<void> {
    await this.sandbox?.close();
  }
}
