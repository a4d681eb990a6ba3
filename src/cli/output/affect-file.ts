import { basename, dirname } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { replaceFiles } from '../../node/files/replace-files.ts';
import { affectTable } from '../../node/reports/affect-table.ts';
import { RECORDING_FULL_BYTES } from '../../recording/recorder.ts';
import { parseRecording } from '../../recording/recording.ts';
import { notify } from './terminal.ts';

export function checkAffectPath(path: string, flag = '--affect'): void {
  if (!/\.csv$/i.test(path))
    throw new InputError(`${flag} is ${path}, but its name must end in .csv, as in affect.csv.`);
}

/** Writes the affect of a recording as CSV. */
export async function writeAffect(path: string, recording: Uint8Array): Promise<void> {
  const { csv } = await import('../../node/files/csv.ts');
  const { columns, rows } = affectTable(parseRecording(recording));
  await replaceFiles(dirname(path), { [basename(path)]: () => csv(columns, rows) });
  if (rows[Symbol.iterator]().next().done) notify(`${path} has no rows, as no tank showed a mind. Try AffectiveTeam.`);
  if (recording.length > RECORDING_FULL_BYTES) notify(`${path} lacks the battle's last turns. Play fewer rounds.`);
}
