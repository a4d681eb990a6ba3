import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import { type Choice, fight, registerEntrant } from '../state.ts';
import { markCompiled } from './code-view.ts';
import type { Compile } from './compiler-worker.ts';
import { type Draft, drafts, fileOf, nameOf } from './drafts.ts';
import { isEntrant } from './sparring.ts';

const worker = new Worker(new URL('./compiler-worker.ts', import.meta.url), { type: 'module' });
const compile = wrap<Compile>(worker);
const loadFailure = new Promise<Error>((resolve) => {
  worker.onerror = () => resolve(new Error('The compiler did not load. Reload the page to try again.'));
});

/** Why the last fight did not start. */
export const compileErrors = signal<readonly string[]>([]);
export const isCompiling = signal(false);
/** The draft that each file name in an error or a fault stands for. */
export const draftOfFile = new Map<string, string>();

let latestAttempt = 0;

/** A draft's id among the custom entrants. */
export const entrantIdOf = ({ id }: Draft): string => `draft/${id}`;

/** Compiles the drafts among `contestants` as they now stand, and plays the same seed with them. */
export async function compileAndFight(contestants: readonly Choice[]): Promise<void> {
  const attempt = ++latestAttempt;
  const entered = drafts.value.filter((draft) => contestants.some((choice) => isEntrant(choice, entrantIdOf(draft))));
  isCompiling.value = true;
  const errors = await Promise.all(entered.map(register));
  if (attempt !== latestAttempt) return;
  isCompiling.value = false;
  compileErrors.value = errors.flat();
  if (compileErrors.value.length === 0) fight({ contestants });
}

/** Gives the errors that kept it out, if any. */
async function register(draft: Draft): Promise<string[]> {
  markCompiled(draft);
  draftOfFile.set(fileOf(draft), draft.id);
  try {
    const bundle = await Promise.race([compile(fileOf(draft), draft.text), loadFailure]);
    if (bundle instanceof Error) throw bundle;
    registerEntrant({
      id: entrantIdOf(draft),
      name: nameOf(draft),
      file: fileOf(draft),
      spec: { hash: bundle.hash },
      bundles: [bundle],
    });
    return [];
  } catch (error) {
    return (error as Error).message.split('\n');
  }
}
