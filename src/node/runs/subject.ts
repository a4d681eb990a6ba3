import { InputError } from '../../core/input-error.ts';
import type { Manifest } from '../../runtimes/runtime.ts';
import { cannotPlay } from '../../tournament/forfeits.ts';
import type { Contestant } from '../entrants/contestant.ts';
import { type FoundField, findField } from '../entrants/field.ts';
import { ManifestReader } from '../entrants/manifest-reader.ts';
import type { RunOptions } from './options.ts';

/** The entrant whose variants a run plays, and whom they meet. */
export interface Subject {
  readonly original: Contestant;
  readonly manifest: Manifest;
  readonly opponents: readonly string[];
  /** With the opponents as its only contestants. */
  readonly field: FoundField;
}

/** Finds them all. Variants are compared battle by battle, so it rejects if any cannot play. */
export async function findSubject(entrant: string, against: readonly string[], options: RunOptions): Promise<Subject> {
  const found = await findField({
    ...options,
    principals: [entrant],
    others: against,
    meetsItself: true,
    needsAll: true,
  });
  const opponents = found.names.slice(1);
  if (opponents.length === 0) throw new InputError('This run needs opponents. Add some, as in --against MyFirstTeam.');
  if (found.refusals[0] !== undefined) throw cannotPlay(found.refusals[0]);
  const [original, ...contestants] = found.contestants as [Contestant, ...Contestant[]];
  const reader = new ManifestReader(options.trusted);
  const manifest = await reader.read(original.spec, original.bundles).finally(() => reader.close());
  return { original, manifest, opponents, field: { ...found, contestants } };
}
