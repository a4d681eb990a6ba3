import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { sha256 } from '../core/sha256.ts';
import type { BotBundle, DataFiles } from './spec.ts';

/** Data folders, by the ids that a battle's members give them. */
export type BattleData = Readonly<Record<string, DataFiles>>;

/** A bundle's `data`. */
export const shippedDataSchema = z.record(z.string(), z.array(z.tuple([z.string(), z.base64()])));

export function packFiles(files: Iterable<readonly [string, Uint8Array]>): DataFiles {
  const packed = Array.from(files, ([name, bytes]) => [name, btoa(strFromU8(bytes, true))] as const);
  return packed.sort(([one], [other]) => (one < other ? -1 : 1));
}

export function unpackFiles(files: DataFiles): [string, Uint8Array][] {
  return files.map(([name, base64]) => [name, strToU8(atob(base64), true)]);
}

/** The bundle with these folders shipped in it, which changes its hash. Empty ones count for nothing. */
export async function withShippedData(bundle: BotBundle, folders: Record<string, DataFiles>): Promise<BotBundle> {
  const filled = Object.entries(folders).filter(([, files]) => files.length > 0);
  if (filled.length === 0) return bundle;
  const { hash: _, ...code } = bundle;
  const content = { ...code, data: { ...bundle.data, ...Object.fromEntries(filled) } };
  return { hash: await sha256(JSON.stringify(content)), ...content };
}

/** The name of the data folder of a bundle's bots, unless they name their own: `Hunter` for `Hunter.ts`. */
export function dataNameOf({ file }: Pick<BotBundle, 'file'>): string {
  return file.replace(/(\.(team|bot))?\.\w+$/i, '');
}
