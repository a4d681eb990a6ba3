import { loadSides } from '../../src/runtimes/load.ts';
import type { Manifest } from '../../src/runtimes/runtime.ts';
import { readManifest } from '../live/read-manifest.ts';
import { knobsOf } from '../setup/knobs.ts';
import { type Choice, type Entrant, entrantOf } from '../setup/setup.ts';
import { changeSetup, setup } from './current-setup.ts';
import { codeOf } from './entrants.ts';

const manifests = new Map<string, Promise<Manifest | null>>();

/** Whom an entrant enters, with their parameters. Null if it cannot be loaded. */
export async function manifestOf(entrant: Entrant): Promise<Manifest | null> {
  try {
    const code = await codeOf(entrant);
    if (code.bundles.length === 0) return (await loadSides({ contestants: [code.spec] }))[0] ?? null;
    const key = JSON.stringify(code.spec);
    if (!manifests.has(key)) manifests.set(key, readManifest(code));
    return (await manifests.get(key)) ?? null;
  } catch {
    return null;
  }
}

/** Takes out of the set-up the values of parameters that a contestant's code no longer declares. */
export async function dropUndeclared(choice: Choice): Promise<void> {
  const manifest = await manifestOf(entrantOf(choice));
  if (manifest === null) return;
  const knobs = knobsOf(manifest);
  const { variations = [] } = choice;
  const left = variations.filter((one) =>
    knobs.some(({ name, members }) => name === one.name && members.includes(one.member)),
  );
  if (left.length === variations.length) return;
  const pruned = { ...choice, variations: left.length > 0 ? left : undefined };
  changeSetup({ contestants: setup.value.contestants.map((one) => (one === choice ? pruned : one)) });
}
