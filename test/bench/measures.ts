import { fileURLToPath } from 'node:url';
import { measureAffect } from './affect.ts';
import { measureFirstView, measureFrame, measureSeek } from './arena.ts';
import { measures as crossroadMeasures } from './crossroad.ts';
import { measures as crowdMeasures } from './crowd.ts';
import { best, CLI, cliSpeed, libraryRun, timeNode } from './measure.ts';
import { tournamentMeasures } from './tournament.ts';

const TEN_SAMPLES = 'Walls SpinBot Crazy Tracker RamFire Fire Corners TrackFire MyFirstRobot VelociRobot'.split(' ');

/** The peer's three workloads, with more rounds. */
const WORKLOADS = {
  duel: { entrants: ['Walls', 'SpinBot'], field: '800x600', rounds: 5000 },
  melee: { entrants: TEN_SAMPLES, field: '1000x1000', rounds: 500 },
  teams: { entrants: ['MyFirstTeam', 'MyFirstTeam'], field: '1200x1200', rounds: 500 },
};
const sample = (file) => fileURLToPath(new URL(`../../bots/samples/${file}`, import.meta.url));
const FROM_FILES = { ...WORKLOADS.duel, entrants: [sample('walls.ts'), sample('spin-bot.ts')] };
const AFFECTIVE = { entrants: ['AffectiveTeam', 'MyFirstTeam'], field: '1200x1200', rounds: 200 };
const HUNDRED = { entrants: Array(10).fill(TEN_SAMPLES).flat(), field: '5000x5000', rounds: 10 };

function librarySpeed(battle) {
  return best(Math.max, (run) => {
    const { turns, seconds } = libraryRun(battle, `bench ${run}`);
    return turns / seconds;
  });
}

const speed = (name, measure, workload = undefined) => ({ name, unit: 'turns/s', workload, measure });
const latency = (name, args) => ({
  name,
  unit: 's',
  measure: () => best(Math.min, () => timeNode([CLI, ...args]).seconds),
});
const memory = (rounds) => ({
  name: `peak memory, duel of ${rounds} rounds`,
  unit: 'MB',
  measure: () => libraryRun({ ...WORKLOADS.duel, rounds }, 'memory').megabytes,
});

export const measures = [
  ...Object.entries(WORKLOADS).flatMap(([workload, battle]) => [
    speed(`${workload}, command line`, () => cliSpeed(battle), workload),
    speed(`${workload}, library`, () => librarySpeed(battle), workload),
  ]),
  speed('duel, from files, sandboxed', () => cliSpeed(FROM_FILES), 'duel'),
  speed('duel, from files, trusted', () => cliSpeed(FROM_FILES, ['--trusted']), 'duel'),
  speed('AffectiveTeam against MyFirstTeam, command line', () => cliSpeed(AFFECTIVE)),
  speed('100 tanks on 5000x5000, library', () => librarySpeed(HUNDRED)),
  { name: 'affect core, ten minds', unit: 'ticks/s', measure: measureAffect },
  latency('--help', ['--help']),
  latency('ten-round duel, start to table', ['battle', 'Walls', 'SpinBot']),
  latency('one round with a bot from a file', ['battle', sample('walls.ts'), 'SpinBot', '--rounds', '1']),
  memory(1000),
  memory(10_000),
  { name: 'arena, slowest seek in ten rounds of ten tanks', unit: 'ms', measure: () => measureSeek('wall') },
  { name: 'arena, slowest seek, CPU time', unit: 'ms', measure: () => measureSeek('cpu') },
  { name: 'arena, script per frame with ten tanks', unit: 'ms', measure: measureFrame },
  { name: 'arena, first view, gzipped', unit: 'kB', measure: measureFirstView },
  ...tournamentMeasures(TEN_SAMPLES),
  ...crossroadMeasures,
  ...crowdMeasures,
];
