import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import type { DataSource, DescribedSide } from '../../runtimes/runtime.ts';

/**
 * What each bot's folder is called under `--data`, by its id: the full name that it was entered by, or else its own. For namesakes `amy.Bot` and `bob.Bot`,
 * after the folders that they are in. `pathOf` gives the main file of a bundle.
 */
export function dataNames(sides: readonly DescribedSide[], pathOf: (hash: string) => string): Map<string, string> {
  const sourceOf = ({ data, fullName }: DescribedSide['members'][number]): DataSource => ({
    ...data,
    name: fullName?.replaceAll('*', '') ?? data.name,
  });
  const sources = [
    ...new Map(sides.flatMap(({ members }) => members.map(sourceOf).map((data) => [data.id, data]))).values(),
  ];
  const homeOf = ({ hash }: DataSource): string => (hash ? basename(dirname(resolve(pathOf(hash)))) : 'bundled');
  const repeats = (name: string, all: readonly string[]): boolean =>
    all.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
  const shorts = sources.map(({ name }) => name);
  const names = sources.map((source) => (repeats(source.name, shorts) ? `${homeOf(source)}.` : '') + source.name);
  const clash = names.find((name) => repeats(name, names));
  if (clash !== undefined)
    throw new InputError(`Two different bots would keep their data in ${clash}.data. Rename one.`);
  return new Map(sources.map(({ id }, index) => [id, names[index] as string]));
}
