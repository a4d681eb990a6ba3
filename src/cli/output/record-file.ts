import { closeSync, createReadStream, openSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { causeOf } from '../../node/files/input-files.ts';
import { replaceFiles } from '../../node/files/replace-files.ts';
import { RECORDING_FULL_BYTES } from '../../recording/recorder.ts';
import { notify } from './terminal.ts';

/** Streams a recording to disk. It takes its name only when it is whole, so a failed battle leaves an earlier one as it was. */
export class RecordFile {
  private descriptor: number | undefined;
  private bytes = 0;
  private failure: unknown;

  constructor(private readonly path: string) {
    if (!/\.replay$/i.test(path))
      throw new InputError(`--record is ${path}, but a recording's name ends in .replay. Use ${path}.replay.`);
  }

  /** A disk that fills up ends the recording, but not the battle. */
  add(piece: Uint8Array): void {
    if (this.failure !== undefined) return;
    try {
      this.descriptor ??= openNameless(`${this.path}.${process.pid}.part`);
      writeFileSync(this.descriptor, piece);
      this.bytes += piece.length;
    } catch (error) {
      this.failure = error;
    }
  }

  /** Forgets what was written. */
  discard(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    this.bytes = 0;
  }

  async finish(): Promise<void> {
    const { path, descriptor: fd, bytes } = this;
    try {
      if (this.failure !== undefined) throw this.failure;
      await replaceFiles(dirname(path), { [basename(path)]: () => createReadStream('', { fd, start: 0 }) });
      if (bytes > RECORDING_FULL_BYTES)
        notify(`${path} is as large as a recording can be, and lacks the battle's last turns. Record fewer rounds.`);
    } catch (error) {
      const cause = error instanceof InputError ? error.message : `${path} was not written: ${causeOf(error)}.`;
      notify(`${cause} Record it again with the same --seed.`);
      process.exitCode = 1;
    }
  }
}

/**
 * The system deletes an open file without a name when the process ends, however it ends. A signal's handler could
 * not: a battle of bundled bots never pauses to let one run.
 */
function openNameless(path: string): number {
  const descriptor = openSync(path, 'wx+');
  rmSync(path);
  return descriptor;
}
