import { InputError } from 'affect-arena';

/** Takes the file out of a chooser, so that it can be chosen again once it is mended, and reads it as UTF-8. */
export async function takeTextFile(
  chooser: HTMLInputElement,
  maxMegabytes: number,
): Promise<{ name: string; text: string } | null> {
  const file = chooser.files?.[0];
  chooser.value = '';
  if (file === undefined) return null;
  const { name, size } = file;
  if (size > maxMegabytes * 2 ** 20) throw new InputError(`${name} is over ${maxMegabytes} MB, which is the most.`);
  const text = await file.text().catch(() => {
    throw new InputError(`${name} cannot be read. Choose it again.`);
  });
  if (text.includes('\0'))
    throw new InputError(`${name} is not UTF-8 text: it has zero bytes, as UTF-16 does. Save it as UTF-8.`);
  return { name, text };
}
