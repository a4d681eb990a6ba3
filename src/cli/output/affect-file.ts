import { basename, dirname } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { replaceFiles } from '../../node/files/replace-files.ts';
import { affectTable } from '../../node/reports/affect-table.ts';
import { RECORDING_FULL_BYTES } from '../../recording/recorder.ts';
import { parseRecording } from '../../recording/recording.ts';
import { notify } from './terminal.ts';

/** Keeps a battle's recording in memory, and then writes its affect as CSV. */
export class AffectFile {
  private readonly path: string;
  private pieces: Uint8Array[] = [];

  constructor(path: string) {
    if (!/\.csv$/i.test(path))
      throw new InputError(`--affect is ${path}, but its name must end in .csv, as in affect.csv.`);
    this.path = path;
  }

  add(piece: Uint8Array): void {
    this.pieces.push(piece);
  }

  discard(): void {
    this.pieces = [];
  }

  async finish(): Promise<void> {
    const { path } = this;
    const { csv } = await import('../../node/files/csv.ts');
    const bytes = Buffer.concat(this.pieces);
    const { columns, rows } = affectTable(parseRecording(bytes));
    await replaceFiles(dirname(path), { [basename(path)]: () => csv(columns, rows) });
    if (rows[Symbol.iterator]().next().done)
      notify(`${path} has no rows, as no tank showed a mind. Try AffectiveTeam.`);
    if (bytes.length > RECORDING_FULL_BYTES) notify(`${path} lacks the battle's last turns. Play fewer rounds.`);
  }
}
