import { wrap } from 'comlink';
import type { BotBundle } from '../../src/spec/spec.ts';
import type { Compile } from './compiler-worker.ts';

const worker = new Worker(new URL('./compiler-worker.ts', import.meta.url), { type: 'module' });
const compileInWorker = wrap<Compile>(worker);
const loadFailure = new Promise<Error>((resolve) => {
  worker.onerror = () => resolve(new Error('The compiler did not load. Reload the page to try again.'));
});

/** Compiles `text` as the command line compiles a file called `file`. */
export async function compile(file: string, text: string): Promise<BotBundle> {
  const bundle = await Promise.race([compileInWorker(file, text), loadFailure]);
  if (bundle instanceof Error) throw bundle;
  return bundle;
}
