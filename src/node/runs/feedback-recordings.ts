import { availableParallelism } from 'node:os';
import { InputError } from '../../core/input-error.ts';
import { strippedRecording } from '../../recording/stripped.ts';
import type { LocalExecutorOptions } from '../executors/local.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import { recordBattle } from './replay.ts';
import type { Store } from './store.ts';

/** So that a page with three of them can still be mailed. */
const MOST_BYTES = 5_000_000;
/** Fewer take no time worth a notice. */
const FEWEST_TOLD = 20;

/** A battle that one entrant's page carries. */
export interface Wanted {
  readonly battle: string;
  readonly name: string;
}

const keyOf = ({ battle, name }: Wanted): string => `${battle} ${name}`;

/**
 * Has the store hold just these recordings, each stripped for its entrant, and gives their reader. A battle that is too
 * long, or no longer goes as it did, has none.
 */
export async function feedbackRecordings(
  store: Store,
  wanted: readonly Wanted[],
  {
    jobs = availableParallelism(),
    trusted = false,
    onNotice,
  }: LocalExecutorOptions & { onNotice?(notice: string): void },
): Promise<(one: Wanted) => Uint8Array | undefined> {
  const held = store.keepOnlyRecordings(wanted.map(keyOf));
  const missing = wanted.filter((one) => !held.has(keyOf(one)));
  const due = [...new Set(missing.map(({ battle }) => battle))];
  if (due.length >= FEWEST_TOLD) onNotice?.(`Recording ${due.length} of the battles for the entrants' pages…`);
  const work = async (sandbox: Sandbox): Promise<void> => {
    for (let id = due.pop(); id !== undefined; id = due.pop()) {
      const readers = missing.filter(({ battle }) => battle === id);
      const copies = await recordBattle(store.battle(id), sandbox)
        .then((whole) => readers.map(({ name }) => fitting(whole, name)))
        .catch((error: unknown) => (error instanceof InputError ? [] : Promise.reject(error)));
      for (const [at, reader] of readers.entries()) store.saveRecording(keyOf(reader), copies[at]);
    }
  };
  const sandboxes = due.slice(0, jobs).map(() => new Sandbox(trusted));
  try {
    await Promise.all(sandboxes.map(work));
  } finally {
    await Promise.all(sandboxes.map((sandbox) => sandbox.close()));
  }
  return (one) => store.recording(keyOf(one));
}

/** A bot that prints or paints a great deal loses its own additions first. */
function fitting(whole: Uint8Array, owner: string): Uint8Array | undefined {
  const own = strippedRecording(whole, { owner });
  const smallest = own.length <= MOST_BYTES ? own : strippedRecording(own, {});
  return smallest.length <= MOST_BYTES ? smallest : undefined;
}
