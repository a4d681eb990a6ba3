import type { CatalogueEntry } from '../api/team.ts';
import type { Battle, Staging } from '../battle/battle.ts';
import type { Entry } from '../battle/lineup.ts';
import type { BattleSpec } from '../battle/spec.ts';
import { startBattle } from '../battle/start-battle.ts';
import type { BotBundle } from './bundle.ts';
import { type Guard, readerId, type Verdict } from './guard.ts';
import { fallbackManifest, hostedEntry, type Manifest, readManifest } from './hosted-entry.ts';
import { type LoadedBundle, loadBundle } from './realm.ts';
import { hashesIn, lineUpSpec } from './spec-lineup.ts';

/** A battle to play, and the suspects that earlier tries at it had to kill. */
export interface Job {
  readonly spec: BattleSpec;
  readonly verdicts: readonly Verdict[];
  /** The file that the settings came from, for errors. */
  readonly place?: string;
}

/** Sets up battles with bots from files, in this process. It keeps their compiled code warm between battles. */
export class Stage {
  private readonly catalogue: readonly CatalogueEntry[];
  private readonly guard: Guard;
  private readonly files = new Map<string, { readonly bundle: LoadedBundle; manifest?: Manifest }>();

  constructor(catalogue: readonly CatalogueEntry[], guard: Guard) {
    this.catalogue = catalogue;
    this.guard = guard;
  }

  add(bundle: BotBundle): void {
    this.files.set(bundle.hash, { bundle: loadBundle(bundle) });
  }

  entries({ spec, verdicts, place }: Job): Entry[] {
    const hashes = hashesIn(spec.contestants);
    const verdictOn = (suspect: number): Verdict | undefined => verdicts.find((verdict) => verdict.suspect === suspect);
    const entryOfFile = (hash: string): Entry => {
      const file = this.files.get(hash);
      if (file === undefined) throw new Error(`The code ${hash} was never sent.`);
      const reader = readerId(hashes.indexOf(hash));
      const killedOnReading = verdictOn(reader);
      const manifest = killedOnReading
        ? fallbackManifest(file.bundle)
        : (file.manifest ?? this.read(file.bundle, reader));
      if (!killedOnReading) file.manifest = manifest;
      return hostedEntry(manifest, file.bundle, this.guard, (tank) => killedOnReading ?? verdictOn(tank));
    };
    return lineUpSpec(spec, this.catalogue, entryOfFile, place);
  }

  battle(job: Job, staging: Staging): Promise<Battle> {
    return startBattle(this.entries(job), job.spec.settings, { ...staging, spec: job.spec });
  }

  private read(bundle: LoadedBundle, reader: number): Manifest {
    this.guard.enter(reader, null);
    try {
      return readManifest(bundle, this.guard);
    } finally {
      this.guard.leave();
    }
  }
}
