import { basename, dirname, join } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { csv } from '../node/files/csv.ts';
import { readDataText } from '../node/files/input-files.ts';
import { replaceFiles } from '../node/files/replace-files.ts';
import { LONG_COLUMNS, longAffectTable } from '../node/reports/affect-table.ts';
import { loadBattle, replayBattle } from '../node/runs/replay.ts';
import { RECORDING_FULL_BYTES } from '../recording/recorder.ts';
import { parseRecording } from '../recording/recording.ts';
import { numberFlag } from './flags/values.ts';
import { checkAffectPath } from './output/affect-file.ts';
import { checkOutputs } from './output/outputs.ts';
import { Progress } from './output/progress.ts';

interface AffectFlags {
  readonly to: string;
  readonly all?: boolean;
  readonly every?: string;
  readonly trusted?: boolean;
}

const COLUMNS = ['battle', 'seed', ...LONG_COLUMNS];
const LARGEST_LIST_MB = 200;

/** Plays stored battles again, watched this time, and stacks their affect tables in one file. */
export async function affect(out: string, given: readonly string[], flags: AffectFlags): Promise<void> {
  const { to, all = false, trusted } = flags;
  const every = numberFlag('--every', flags.every);
  if (all === given.length > 0) throw new InputError("Give either some battles' ids or --all.");
  checkAffectPath(to, '--to');
  const list = join(out, 'battles.csv');
  checkOutputs({ '--to': to }, [list]);
  const ids = [...new Set(all ? readDataText(list, LARGEST_LIST_MB).match(/(?<=^"?)b[\da-f]{16}\b/gm) : given)];
  // A mistyped id should not wait for the battles before it.
  for (const id of given) await loadBattle(out, id);
  const progress = new Progress(ids.length, 'battles');
  let count = 0;

  async function rowsOf(id: string): Promise<Iterable<object>> {
    const pieces: Uint8Array[] = [];
    const observers = { onRecord: (piece: Uint8Array) => pieces.push(piece), onRestart: () => pieces.splice(0) };
    const { seed } = await replayBattle(await loadBattle(out, id), { ...observers, trusted });
    const bytes = Buffer.concat(pieces);
    if (bytes.length > RECORDING_FULL_BYTES) progress.print(`${to} lacks the last turns of battle ${id}.`);
    const { rows } = longAffectTable(parseRecording(bytes), { every });
    return (function* () {
      for (const row of rows) {
        count++;
        yield { battle: id, seed, ...row };
      }
    })();
  }

  async function* text(): AsyncIterable<string> {
    yield* csv(COLUMNS, []);
    for (const [done, id] of ids.entries()) {
      yield* csv(COLUMNS, await rowsOf(id), { hasHeader: false });
      progress.update(done + 1);
    }
  }

  await replaceFiles(dirname(to), { [basename(to)]: text }).finally(() => progress.stop());
  progress.print(
    count > 0 ? `Wrote ${count} rows in ${to}.` : `${to} has no rows, as no tank showed a mind or a reading.`,
  );
}
