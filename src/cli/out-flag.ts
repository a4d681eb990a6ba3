import type { OutFolder } from '../node/out/out-folder.ts';
import type { Writer } from '../node/out/unlisted-files.ts';

/** The folder of `--out`, whose code is loaded only if that is given. */
export async function outFolderFlag(path: string | undefined, writer: Writer): Promise<OutFolder | undefined> {
  return path === undefined ? undefined : new (await import('../node/out/out-folder.ts')).OutFolder(path, writer);
}
