import type { CatalogueEntry } from '../../api/team.ts';
import { battleSpec } from '../../battle/spec.ts';
import type { Manifest } from '../../host/hosted-entry.ts';
import { lineUpBundled } from '../../host/spec-lineup.ts';
import type { CompiledContestant } from '../play.ts';
import { Sandbox } from './sandbox.ts';

const LARGEST_FIELD = { seed: 'roll call', width: 5000, height: 5000 };

/** Learns whom contestants enter, without running their files in this process. */
export class RollCall {
  private readonly catalogue: readonly CatalogueEntry[];
  private readonly trusted: boolean;
  private sandbox: Sandbox | undefined;

  constructor(catalogue: readonly CatalogueEntry[], trusted: boolean) {
    this.catalogue = catalogue;
    this.trusted = trusted;
  }

  /** Gives the kind of fault instead if a file had to be killed. Rejects with an `InputError` if one enters nobody. */
  async of({ spec, bundles }: CompiledContestant): Promise<Manifest | 'hang' | 'memory'> {
    const alone = battleSpec([spec], LARGEST_FIELD);
    if (bundles.length === 0) return lineUpBundled(alone, this.catalogue)[0] as Manifest;
    this.sandbox ??= new Sandbox(this.trusted);
    const {
      answer,
      verdicts: [verdict],
    } = await this.sandbox.lineUp(alone, bundles);
    if (verdict === undefined) return answer[0] as Manifest;
    return verdict.cause === 'memory' ? 'memory' : 'hang';
  }

  async close(): Promise<void> {
    await this.sandbox?.close();
  }
}
