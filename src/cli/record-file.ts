import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { RECORDING_FULL_BYTES } from '../battle/recording/recorder.ts';
import { InputError } from '../core/input-error.ts';
import { causeOf } from '../node/input-files.ts';
import { notify } from './terminal.ts';

/** Streams a recording to disk. It takes its name only when it is whole, so a failed battle leaves an earlier one as it was. */
export class RecordFile {
  private readonly path: string;
  private readonly draft: string;
  private descriptor: number | undefined;
  private bytes = 0;
  private failure: unknown;

  constructor(path: string) {
    if (!/\.replay$/i.test(path))
      throw new InputError(`--record is ${path}, but a recording's name ends in .replay. Use ${path}.replay.`);
    this.path = path;
    this.draft = `${path}.${process.pid}.part`;
  }

  /** A disk that fills up ends the recording, but not the battle. */
  add(piece: Uint8Array): void {
    if (this.failure !== undefined) return;
    try {
      this.descriptor ??= openSync(this.draft, 'w');
      writeFileSync(this.descriptor, piece);
      this.bytes += piece.length;
    } catch (error) {
      this.failure = error;
    }
  }

  /** Forgets what was written. */
  discard(): void {
    this.close();
    rmSync(this.draft, { force: true });
    this.bytes = 0;
  }

  finish(): void {
    if (this.failure !== undefined) {
      this.discard();
      notify(`${this.path} was not written: ${causeOf(this.failure)}. Record it again with the same --seed.`);
      process.exitCode = 1;
      return;
    }
    this.close();
    renameSync(this.draft, this.path);
    if (this.bytes > RECORDING_FULL_BYTES)
      notify(`${this.path} is as large as a recording can be, and lacks the battle's last turns. Record fewer rounds.`);
  }

  private close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
