import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { realPath, statOf } from '../files/input-files.ts';
import type { Examined } from './examiner.ts';

/** Going by its name, or by the index that Robocode leaves in it. */
const isRobotsFolder = (folder: string): boolean =>
  basename(folder) === 'robots' || statOf(join(folder, 'robot.database')) !== undefined;

/** The `robots` folder in whose packages a Java robot lies, or a team's first member, if there is one. */
export function robotsFolderOf({ path: own, members: [path = own], code }: Examined): string | undefined {
  if (code instanceof InputError || !/\.(java|class)$/.test(path)) return undefined;
  const parts = code.fullNames?.[0]?.replace(/[ *].*/, '').split('.') ?? [];
  const root = resolve(realPath(dirname(path)), ...parts.slice(1).map(() => '..'));
  const isInPlace = join(root, ...parts) + extname(path) === realPath(path);
  return isInPlace && isRobotsFolder(root) ? root : undefined;
}

/** Whether `folder`, which has these files, is a package in a `robots` folder, and so is no student's. */
export const isPackageOfRobots = (folder: string, files: readonly Examined[]): boolean =>
  files.some((file) => robotsFolderOf(file) === dirname(realPath(folder)));
