import { accessSync, closeSync, constants, openSync, realpathSync, rmSync, statSync } from 'node:fs';
import { InputError } from '../core/input-error.ts';
import { causeOf, kindOf, statOf } from '../node/input-files.ts';

/**
 * Refuses output paths, by flag, that cannot be written or would overwrite an input or each other. Nothing is changed
 * on disk, so a battle that is refused later leaves earlier results as they were.
 */
export async function checkOutputs(
  outputs: Readonly<Record<string, string | undefined>>,
  inputs: readonly string[],
): Promise<void> {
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
      if (stats !== undefined && (await isImported(path, inputs)))
        throw refusal('would overwrite a file that a bot imports');
      taken.set(identityOf(path), `the file of ${flag}`);
    }
  } finally {
    for (const probe of probes) rmSync(probe);
  }
}

/** The same for every link to a file, and for every spelling of its name. */
function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** Only the compiler knows what a bot imports: a bot that compiles, but not without the file, needs it. */
async function isImported(path: string, inputs: readonly string[]): Promise<boolean> {
  const real = realpathSync(path);
  if (!/\.(json|[cm]?[jt]s)$/i.test(real)) return false;
  const { compileBot } = await import('../node/entrants/compile.ts');
  for (const bot of inputs.filter((input) => kindOf(input) === 'code')) {
    if (await compileBot(bot, { offLimits: [real] }).catch(() => null)) continue;
    await compileBot(bot);
    return true;
  }
  return false;
}
