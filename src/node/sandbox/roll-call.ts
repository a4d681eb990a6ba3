import type { CatalogueEntry } from '../../api/team.ts';
import { battleSpec } from '../../battle/spec.ts';
import type { Manifest } from '../../host/hosted-entry.ts';
import { lineUpBundled } from '../../host/spec-lineup.ts';
import type { CompiledContestant } from '../play.ts';
import { SandboxProcess } from './process.ts';

const LARGEST_FIELD = { seed: 'roll call', width: 5000, height: 5000 };

/** Learns whom contestants enter, without running their files in this process. */
export class RollCall {
  private readonly catalogue: readonly CatalogueEntry[];
  private readonly trusted: boolean;
  private process: SandboxProcess | undefined;

  constructor(catalogue: readonly CatalogueEntry[], trusted: boolean) {
    this.catalogue = catalogue;
    this.trusted = trusted;
  }

  /** Gives the kind of fault instead if a file had to be killed. Rejects with an `InputError` if one enters nobody. */
  async of({ spec, bundles }: CompiledContestant): Promise<Manifest | 'hang' | 'memory'> {
    const alone = battleSpec([spec], LARGEST_FIELD);
    if (bundles.length === 0) return lineUpBundled(alone, this.catalogue)[0] as Manifest;
    while (true) {
      if (!this.process?.isAlive) this.process = new SandboxProcess(this.trusted);
      const outcome = await this.process.lineUp({ spec: alone, verdicts: [] }, bundles);
      if (Array.isArray(outcome)) return outcome[0] as Manifest;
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
