import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { OFFLINE } from '../support/offline.ts';

export const CLI = fileURLToPath(new URL('../../dist/lib/cli.js', import.meta.url));
export const LIBRARY = new URL('../../dist/lib/index.js', import.meta.url).href;

/** A build to measure, and the number of runs of which it shows its best. */
export const OURS = { cli: CLI, library: LIBRARY, repeats: 3 };

/** The build in another checkout. It gets one run, as it may be many times slower. */
export function buildIn(folder) {
  const cli = resolve(folder, 'dist/lib/cli.js');
  if (!existsSync(cli)) throw new Error(`${cli} is missing. Run \`npm ci\` in ${folder}, which builds it.`);
  return { cli, library: pathToFileURL(resolve(folder, 'dist/lib/index.js')).href, repeats: 1 };
}

/** The CPU seconds of all the children that have ended, and of theirs. Only Linux tells, so elsewhere it is the clock. */
function childrenSeconds() {
  if (process.platform !== 'linux') return performance.now() / 1000;
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1).split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

/** Runs Node with `args`, and gives its output and its seconds. On Linux it gets one core, compiler and collector included. */
export function timeNode(args, { oneCore = true, cwd = undefined } = {}) {
  const [program, ...prefix] =
    oneCore && process.platform === 'linux' ? ['taskset', '-c', '0', process.execPath] : [process.execPath];
  const [start, spent] = [performance.now(), childrenSeconds()];
  const { status, stdout, stderr, error } = spawnSync(program, [...prefix, ...args], {
    cwd,
    env: OFFLINE,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (status !== 0) throw error ?? new Error(`${args.join(' ')} failed: ${stderr}`);
  return { stdout, seconds: (performance.now() - start) / 1000, cpuSeconds: childrenSeconds() - spent };
}

/** The best of a few runs, as the peer's measure takes too. `measure` gets the number of the run, to use as a seed. */
export function best(pick, measure, { repeats } = OURS) {
  return pick(...Array.from({ length: repeats }, (_, run) => measure(run)));
}

/** Turns per second of `battle` on the command line, start-up included. */
export function cliSpeed({ entrants, field, rounds }, flags = [], build = OURS) {
  return best(
    Math.max,
    (run) => {
      const args = [
        'battle',
        ...entrants,
        ...(field ? ['--field', field] : []),
        '--rounds',
        `${rounds}`,
        '--seed',
        `bench ${run}`,
        '--json',
        ...flags,
      ];
      const { stdout, seconds } = timeNode([build.cli, ...args]);
      return JSON.parse(stdout).turns / seconds;
    },
    build,
  );
}

/** Plays through `runBattle` in a process of its own, and gives the turns, the seconds of that call and the peak memory. */
export function libraryRun({ entrants, field, rounds }, seed, build = OURS) {
  const [width, height] = field.split('x').map(Number);
  const program = `
    const { runBattle } = await import(${JSON.stringify(build.library)});
    const start = performance.now();
    const { turns } = await runBattle(${JSON.stringify({ contestants: entrants, width, height, rounds, seed })});
    const seconds = (performance.now() - start) / 1000;
    // Linux starts a process's maxRSS at its parent's.
    const { readFileSync } = await import('node:fs');
    const kilobytes = process.platform === 'linux'
      ? /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
      : process.resourceUsage().maxRSS;
    console.log(JSON.stringify({ turns, seconds, megabytes: kilobytes / 1024 }));`;
  return JSON.parse(timeNode(['--input-type=module', '--eval', program]).stdout);
}

/** Runs the peer's command, which prints a line of `{ workload, turnsPerSecond }` for each workload. */
export function peerSpeeds(command) {
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The peer's command failed: ${stderr}`);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return Object.fromEntries(rows.map((row) => [row.workload, row.turnsPerSecond]));
}
