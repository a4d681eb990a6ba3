import { InputError } from 'affect-arena';
import { textOfFile } from '../../src/core/file-text.ts';

/** Takes the file out of a chooser, so that it can be chosen again once it is mended, and reads it as UTF-8. */
export async function takeTextFile(
  chooser: HTMLInputElement,
  maxMegabytes: number,
): Promise<{ name: string; text: string } | null> {
  const file = chooser.files?.[0];
  chooser.value = '';
  return file === undefined ? null : { name: file.name, text: await readText(file, maxMegabytes) };
}

/** A file's text, which must be UTF-8. */
export async function readText(file: File, maxMegabytes: number): Promise<string> {
  const { name, size } = file;
  if (size > maxMegabytes * 2 ** 20) throw new InputError(`${name} is over ${maxMegabytes} MB, which is the most.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(`${name} cannot be read. Choose it again.`);
  });
  return textOfFile(new Uint8Array(bytes), name);
}
