import type { BattleResult, Observers } from '../../battle/outcome.ts';
import { BEHAVIOR_VERSION } from '../../battle/spec.ts';
import { InputError } from '../../core/input-error.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import type { StoredBattle } from './store.ts';

/** How to follow a battle that is played again. */
export interface ReplayOptions extends Observers {
  /** Runs bots from files without the sandbox. */
  readonly trusted?: boolean;
}

/** Reads a battle from the store under a tournament's `out`, even while that tournament runs. */
export async function loadBattle(out: string, id: string): Promise<StoredBattle> {
  const store = new (await import('./store.ts')).Store(out, 'read');
  try {
    return store.battle(id);
  } finally {
    store.close();
  }
}

/** Plays a stored battle again, with its bots' code as it was then. */
export async function replayBattle(
  { spec, bundles }: StoredBattle,
  options: ReplayOptions = {},
): Promise<BattleResult> {
  if (spec.behaviorVersion !== BEHAVIOR_VERSION) {
    throw new InputError(
      `This battle was played with behaviour version ${spec.behaviorVersion}, but this affect-arena has ${BEHAVIOR_VERSION}, so it would go otherwise. Replay it with the version that played it.`,
    );
  }
  const sandbox = new Sandbox(options.trusted === true);
  return sandbox.play(spec, bundles, options).finally(() => sandbox.close());
}
