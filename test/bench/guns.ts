import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { LIBRARY, timeNode } from './measure.ts';

/** One nearest-neighbour gun, written in four ways, with rounds that take each a few seconds. */
const ROUNDS = { sorting: 25, listing: 100, scanning: 100, branching: 150 };

/** Turns a second through `runBattle` of that entry. `gun` is an expression. */
function speedOf(entry, gun, rounds) {
  const program = `
    const { runBattle } = await import(${JSON.stringify(new URL(entry, LIBRARY))});
    const contestants = [${gun}, 'Crazy'];
    const start = performance.now();
    const { turns, faults } = await runBattle({ contestants, rounds: ${rounds}, seed: 'bench' });
    if (faults.length > 0) throw new Error(faults[0].message);
    console.log((1000 * turns) / (performance.now() - start));`;
  return Number(timeNode(['--input-type=module', '--eval', program]).stdout);
}

/** The sandbox's time includes compiling the file and starting the process. The class has the platform's own `Math`. */
function sandboxedShare(name, rounds) {
  const file = fileURLToPath(new URL(`guns/${name}.ts`, import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), 'affect-arena-'));
  try {
    const outfile = join(folder, 'gun.mjs');
    const bot = new URL('bot.js', LIBRARY).href;
    const alias = { 'affect-arena/bot': bot };
    buildSync({ entryPoints: [file], outfile, bundle: true, format: 'esm', alias, external: [bot], tsconfigRaw: {} });
    const direct = speedOf('index.js', `(await import(${JSON.stringify(pathToFileURL(outfile))})).default`, rounds);
    return (100 * speedOf('node.js', JSON.stringify(file), rounds)) / direct;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const measures = Object.entries(ROUNDS).map(([name, rounds]) => ({
  name: `nearest-neighbour gun, ${name}, sandboxed against the same class run directly`,
  unit: '%',
  measure: () => sandboxedShare(name, rounds),
}));
