import type { OutFolder } from '../../node/files/out-folder.ts';
import type { Writer } from '../../node/files/unlisted-files.ts';

/** The folder of `--out`, whose code is loaded only if that is given. */
export async function outFolderFlag(path: string | undefined, writer: Writer): Promise<OutFolder | undefined> {
  return path === undefined ? undefined : new (await import('../../node/files/out-folder.ts')).OutFolder(path, writer);
}
