import { accessSync, closeSync, constants, openSync, rmSync } from 'node:fs';
import { InputError } from '../../core/input-error.ts';
import { kindOf } from '../../node/entrants/kinds.ts';
import { causeOf, identityOf, statOf } from '../../node/files/input-files.ts';
import { writerOf } from '../../node/files/out-folder.ts';

/**
 * Refuses output paths, by flag, that cannot be written or would overwrite an input or each other. Nothing is changed
 * on disk, so a battle that is refused later leaves earlier results as they were.
 */
export function checkOutputs(outputs: Readonly<Record<string, string | undefined>>, inputs: readonly string[]): void {
  const taken = new Map(inputs.map((input) => [identityOf(input), `${input}, which this battle reads`]));
  const probes: string[] = [];
  try {
    for (const [flag, path] of Object.entries(outputs)) {
      if (path === undefined) continue;
      const refusal = (cause: string) => new InputError(`${flag} ${path} ${cause}. Choose another path.`);
      const stats = statOf(path);
      if (stats?.isDirectory()) throw refusal('is a folder, but it must be a file');
      try {
        if (stats === undefined) closeSync(openSync(path, 'wx'));
        else accessSync(path, constants.W_OK);
      } catch (error) {
        throw refusal(`cannot be written: ${causeOf(error)}`);
      }
      if (stats === undefined) probes.push(path);
      else if (!stats.isFile()) continue;
      const owner = taken.get(identityOf(path));
      if (owner !== undefined) throw refusal(`would overwrite ${owner}`);
      // Most likely the flag has swallowed an entrant.
      if (stats !== undefined && kindOf(path) !== undefined) throw refusal('would overwrite a bot, team or battle');
      if (stats !== undefined && /store\.sqlite(-\w+)?$/.test(path)) throw refusal("would overwrite a run's store");
      const writer = stats && writerOf(path);
      if (writer !== undefined) throw refusal(`would overwrite a result of ${writer}`);
      taken.set(identityOf(path), `the file of ${flag}`);
    }
  } finally {
    for (const probe of probes) rmSync(probe);
  }
}
