/** The disk, the machine or Redis let a run down. The message says what to do, so the command line shows no stack. */
export class SystemFailure extends Error {
  override name = 'SystemFailure';
}
