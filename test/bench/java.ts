import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { best, CLI, cliSpeed, LIBRARY, timeNode } from './measure.ts';
import { inScratchFolder, turnsStoredIn } from './tournament.ts';

const HUNTER = fileURLToPath(new URL('../java/robots/my/Hunter.java', import.meta.url));

/** Public robots, from the lightest to the heaviest. Each is two names, the rounds, and perhaps the field. */
const PAIRINGS = [
  'kc.nano.Splinter,mld.DustBunny,200',
  'voidious.mini.Komarious,jam.micro.RaikoMicro,100',
  'voidious.Dookious,mue.Ascendant,35',
  'voidious.Diamond,voidious.mini.Komarious,35',
  'lxx.ConceptATeam,sampleteam.MyFirstTeam,20,1200x1200',
];

/**
 * Plays three battles in one sandbox, and gives the better speed of the last two. The sandbox's CPU time is read as each
 * ends, in hundredths of a second. Only Linux tells it, so elsewhere the clock stands in.
 */
function warmSpeed(options) {
  return inScratchFolder((out) => {
    const program = `
      import { readFileSync } from 'node:fs';
      const { runTournament } = await import(${JSON.stringify(new URL('node.js', LIBRARY))});
      const ticksOf = (pid) => readFileSync('/proc/' + pid + '/stat', 'utf8').split(') ').at(-1).split(' ').slice(11, 15);
      const family = () => readFileSync('/proc/self/task/' + process.pid + '/children', 'utf8').match(/\\d+/g) ?? [];
      const now = () => process.platform === 'linux'
        ? ['self', ...family()].flatMap(ticksOf).reduce((all, ticks) => all + ticks / 100, 0)
        : performance.now() / 1000;
      const ends = [];
      const onProgress = ({ played, total }) => {
        ends[played] ??= now();
        if (played < total) return;
        // What follows is the reports, for which battles are played again.
        console.log(JSON.stringify(ends));
        process.exit();
      };
      await runTournament({ ...${JSON.stringify({ ...options, battles: 3, jobs: 1, out })}, onProgress });`;
    const ends = JSON.parse(timeNode(['--input-type=module', '--eval', program]).stdout);
    const turns = turnsStoredIn(out);
    return Math.max(...[1, 2].map((battle) => turns[battle] / (ends[battle + 1] - ends[battle])));
  });
}

function measuresOf(pairing, bots) {
  const [first, second, rounds = '35', field = '800x600'] = pairing.split(',');
  const [width, height] = field.split('x').map(Number);
  const cold = () => {
    const flags = ['--bots', bots, '--field', field, '--rounds', rounds, '--seed', 'bench', '--json'];
    const { stdout, cpuSeconds } = timeNode([CLI, 'battle', first, second, ...flags]);
    return JSON.parse(stdout).turns / cpuSeconds;
  };
  const warm = () =>
    warmSpeed({ entrants: [first, second], bots, width, height, rounds: Number(rounds), seed: 'bench' });
  const speed = { unit: 'turns/s', workload: `${first},${second}` };
  const jars = readdirSync(bots).filter((file) => file.startsWith(`${first}_`));
  return [
    { ...speed, name: `java, ${first} against ${second}, from the start`, measure: cold },
    { ...speed, name: `java, ${first} against ${second}, warm`, measure: warm },
    ...jars.map((jar) => ({
      name: `java, ${jar}, ready`,
      unit: 's',
      measure: () => best(Math.min, () => timeNode([CLI, 'inspect', join(bots, jar)]).cpuSeconds),
    })),
  ];
}

/** Other people's robots are no part of the project, so they are measured only if `robots` is a folder that has them. */
export function javaMeasures(robots = undefined, pairings = PAIRINGS) {
  const own = { entrants: [HUNTER, 'SpinBot'], field: '800x600', rounds: 5000 };
  return [
    { name: 'java, our own robot from its source, against SpinBot', unit: 'turns/s', measure: () => cliSpeed(own) },
    ...(robots === undefined ? [] : pairings.flatMap((pairing) => measuresOf(pairing, robots))),
  ];
}
