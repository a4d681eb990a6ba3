import { findBundled } from '../../runtimes/bundled.ts';
import { statOf } from '../files/input-files.ts';

/** A folder that is called `Walls` must be given as `./Walls`. */
export const isFolder = (text: string): boolean =>
  statOf(text)?.isDirectory() === true && findBundled(text)?.name !== text;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Whether an entrant's or a class's files may be in it. */
export const isFolderOrZip = (text: string): boolean => isFolder(text) || (isZip(text) && statOf(text) !== undefined);
