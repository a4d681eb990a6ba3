import { concatenate } from '../battle/recording/sections.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { BotBundle } from '../host/bundle.ts';
import { Sandbox } from './sandbox.ts';

/** Plays a spec in a sandbox, and gives its recording as the bytes of a `.replay` file. */
export async function recordBattle(spec: BattleSpec, bundles: readonly BotBundle[]): Promise<Uint8Array> {
  const sandbox = new Sandbox(false);
  const pieces: Uint8Array[] = [];
  try {
    await sandbox.play(spec, bundles, { onRecord: (piece) => pieces.push(piece), onRestart: () => pieces.splice(0) });
    return concatenate(pieces);
  } finally {
    await sandbox.close();
  }
}
