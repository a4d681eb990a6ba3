import { isDeepStrictEqual } from 'node:util';
import { counted } from '../../core/counted.ts';
import { InputError } from '../../core/input-error.ts';
import type { BattleResult, Observers } from '../../spec/outcome.ts';
import { BEHAVIOR_VERSION } from '../../spec/spec.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import { changesSince, provenanceOf } from './provenance.ts';
import { Store, type StoredBattle } from './store.ts';

/** How to follow a battle that is played again. */
export interface ReplayOptions extends Observers {
  /** Runs bots from files without the sandbox. */
  readonly trusted?: boolean;
}

/** Reads a battle from the store under a run's `out`, even while that run goes on. */
export async function loadBattle(out: string, id: string): Promise<StoredBattle> {
  const store = new Store(out, 'read');
  try {
    return store.battle(id);
  } finally {
    store.close();
  }
}

/**
 * Plays a stored battle again, whatever version stored it, with the code of its files as it was then. If it goes
 * otherwise than the stored result, this rejects with an `InputError` that says what has changed, and whatever the
 * observers have heard was not the stored battle.
 */
export async function replayBattle(stored: StoredBattle, options: ReplayOptions = {}): Promise<BattleResult> {
  const sandbox = new Sandbox(options.trusted === true);
  return replayIn(sandbox, stored, options).finally(() => sandbox.close());
}

/** The whole recording of a stored battle. It rejects as `replayBattle` does. */
export async function recordBattle(stored: StoredBattle, sandbox: Sandbox): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  await replayIn(sandbox, stored, { onRecord: (piece) => pieces.push(piece), onRestart: () => pieces.splice(0) });
  return Buffer.concat(pieces);
}

async function replayIn(sandbox: Sandbox, stored: StoredBattle, observers: Observers): Promise<BattleResult> {
  const agrees = (result: BattleResult): boolean => isDeepStrictEqual(courseOf(result), courseOf(stored.result));
  let result = await sandbox.play(stored.spec, stored.bundles, observers);
  if (!agrees(result) && observers.onRecord !== undefined) {
    // Nobody watched the stored battle, and a bot may fail as it paints, or act otherwise when it is watched.
    observers.onRestart?.();
    result = await sandbox.play(stored.spec, stored.bundles, { ...observers, isWatched: false });
  }
  if (agrees(result)) return result;
  throw new InputError(
    [
      'This battle no longer goes as it did when it was stored.',
      `  Stored: ${summaryOf(stored.result)}`,
      `  Now:    ${summaryOf(result)}`,
      explanationOf(stored),
    ].join('\n'),
  );
}

/**
 * Another version may word a fault otherwise in the same battle, or name more of the mistakes that a bot plays on after.
 * The store's JSON knows no -0, so all goes through JSON.
 */
function courseOf({ turns, results, faults }: BattleResult): unknown {
  const telling = faults.filter(({ kind }) => kind !== 'slip' && kind !== 'handler');
  const kept = telling.map(({ bot, kind, round, turn }) => ({ bot, kind, round, turn }));
  return JSON.parse(JSON.stringify({ turns, results, faults: kept }));
}

function summaryOf({ turns, results, faults }: BattleResult): string {
  const scores = results.map(({ name, score }) => `${name} ${score}`).join(', ');
  const kinds = [...new Set(faults.map(({ bot, kind }) => `${bot}: ${kind}`))].join(', ');
  return `${scores} in ${counted(turns, 'turn')}${kinds && `, with ${counted(faults.length, 'fault')} (${kinds})`}`;
}

function explanationOf({ spec, bundles, provenance = provenanceOf(spec, bundles) }: StoredBattle): string {
  const changes = changesSince({ spec, provenance }, { ...spec, behaviorVersion: BEHAVIOR_VERSION }, bundles);
  return changes.length > 0
    ? `What has changed since: ${changes.join('; ')}. To see the stored battle, use the affect-arena that played it.`
    : 'The rules, the hosting and the code are the same, so a bot may be close to the limits of time or memory.';
}
