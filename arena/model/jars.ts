import { computed, signal } from '@preact/signals';
import { InputError } from 'affect-arena';
import type { BotBundle } from '../../src/spec/spec.ts';
import { looksLikeTeam, type OwnEntrant } from './own-entrant.ts';

/** The jars that have been opened, by their files' names. They last until the page is left. */
const jars = signal<ReadonlyMap<string, OwnEntrant>>(new Map());

export const jarEntrants = computed(() => [...jars.value.values()]);

/** Reads a Java robot's or team's jar, which replaces one of the same name. Rejects if it is damaged or has no robot. */
export async function addJar(file: File): Promise<OwnEntrant> {
  const [{ bundleJar }, { MAX_JAR_MEGABYTES }] = await Promise.all([
    import('../../src/runtimes/java/packing/jar.ts'),
    import('../../src/formats/jar-file.ts'),
  ]);
  // One byte too many is enough for the refusal.
  const bytes = await file
    .slice(0, MAX_JAR_MEGABYTES * 1e6 + 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new InputError(`${file.name} cannot be read. Choose it again.`)));
  const entrant = entrantOfJar(await bundleJar(file.name, new Uint8Array(bytes)));
  jars.value = new Map(jars.value).set(file.name, entrant);
  return entrant;
}

function entrantOfJar(bundle: BotBundle): OwnEntrant {
  const { file, hash, code } = bundle;
  const compile = () => Promise.resolve({ spec: { hash }, bundles: [bundle] });
  return {
    id: `jar/${file}`,
    name: file.replace(/\.jar$/i, ''),
    file,
    version: hash,
    isTeam: looksLikeTeam(code),
    compile,
  };
}
