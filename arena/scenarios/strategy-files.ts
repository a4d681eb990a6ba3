import { wrap } from 'comlink';
import type { FileEntrant } from '../../src/scenarios/entrants.ts';
import type { BotBundle } from '../../src/spec/spec.ts';
import type { Compile } from '../editor/compiler-worker.ts';

const compiled = new Map<string, BotBundle>();
let compile: Compile | undefined;

/** The compiler is large, so it is fetched only for the first file. */
function startCompiler(): Compile {
  const worker = new Worker(new URL('../editor/compiler-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Compile>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The compiler did not load. Reload the page to try again.'));
  });
  return (file, text) => Promise.race([remote(file, text), failure]);
}

/** Compiles a strategy's or a team's file. Rejects with the place of each mistake. */
export async function compileEntrant(file: string, text: string): Promise<FileEntrant> {
  if (!/\.m?[jt]s$/i.test(file)) throw new Error(`${file} is no script. Choose a .ts or .js file.`);
  compile ??= startCompiler();
  const bundle = await compile(file, text);
  compiled.set(bundle.hash, bundle);
  return { file, hash: bundle.hash };
}

/** The code of the files among these values. */
export function bundlesFor(values: object): BotBundle[] {
  const hashes = new Set(Object.values(values).flatMap((value) => [value].flat().map((one) => one?.hash)));
  return [...hashes].flatMap((hash) => compiled.get(hash) ?? []);
}
