import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, scratchFolder } from '../support/cli.ts';

/** A scratch project holding `files`, in which `affect-arena` means the last build. */
export function userProject(files = {}) {
  const folder = scratchFolder({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/affect-arena'), 'junction');
  return folder;
}

/** What `tsc --noEmit` says in the folder: nothing, if all is well. */
export async function typeErrors(cwd, flags = [], compiler = 'typescript-native') {
  const tsc = join(ROOT, 'node_modules', compiler, 'bin/tsc');
  const { code, stdout, stderr } = await run(process.execPath, [tsc, '--noEmit', ...flags], { cwd });
  return code === 0 ? '' : `exit ${code}\n${stdout}${stderr}`;
}
