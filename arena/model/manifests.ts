import { loadSides } from '../../src/runtimes/load.ts';
import type { Manifest } from '../../src/runtimes/runtime.ts';
import { readManifest } from '../live/read-manifest.ts';
import type { Entrant } from '../setup/setup.ts';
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
