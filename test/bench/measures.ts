import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { battleSpec } from 'affect-arena';
import { sum } from '../../src/core/statistics.ts';
import { commandsOn, pages } from '../e2e/manual.ts';
import { record } from '../support/battles.ts';
import { ENDLESS } from '../support/endless-loops.ts';
import { measureAffect } from './affect.ts';
import { measureCrowdFrame, measureFirstView, measureFrame, measureSeek, measureWorker } from './arena.ts';
import { measures as crossroadMeasures } from './crossroad.ts';
import { measures as crowdMeasures } from './crowd.ts';
import { measures as gunMeasures } from './guns.ts';
import { best, CLI, cliSpeed, libraryRun, timeNode } from './measure.ts';
import { slowestEndlessLoop } from './runaways.ts';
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
const SURFER = { entrants: [sample('../strong/surfer.ts'), 'Walls'], rounds: 500 };
/** Bots and fields that no tuning has seen. */
const UNTUNED = {
  'Tracker against Crazy on 1000x700': { entrants: ['Tracker', 'Crazy'], field: '1000x700', rounds: 2000 },
  'a team among four samples on 1600x900': {
    entrants: ['MyFirstTeam', 'RamFire', 'Corners', 'Target', 'VelociRobot'],
    field: '1600x900',
    rounds: 200,
  },
};
/** Teams that track, aim and dodge. Each row is its entrants, its rounds, and its field or map. */
const THINKING = {
  'AffectiveTeam against Skirmishers': [['AffectiveTeam', 'Skirmishers'], 200, '--field', '1200x1200'],
  'the same on pillars': [['AffectiveTeam', 'Skirmishers'], 30, '--map', 'pillars'],
  'NervousTeam against PaperTeam': [['NervousTeam', 'PaperTeam'], 100, '--field', '1200x1200'],
  'FrozenTeam against HotheadTeam on bunkers': [['FrozenTeam', 'HotheadTeam'], 20, '--map', 'bunkers'],
  'StoicTeam against Skirmishers on crossroad': [['StoicTeam', 'Skirmishers'], 20, '--map', 'crossroad'],
  'four teams on 2000x2000': [['AffectiveTeam', 'StoicTeam', 'NervousTeam', 'Skirmishers'], 20, '--field', '2000x2000'],
};
const HUNDRED = { entrants: Array(10).fill(TEN_SAMPLES).flat(), field: '5000x5000', rounds: 20 };

function librarySpeed(battle, build) {
  return best(
    Math.max,
    (run) => {
      const { turns, seconds } = libraryRun(battle, `bench ${run}`, build);
      return turns / seconds;
    },
    build,
  );
}

/** Seconds per turn of a living tank. The turns are counted in the recording of an untimed run with the same seed. */
async function costPerTankTurn(battle) {
  const [width, height] = battle.field.split('x').map(Number);
  const { recording } = await record({
    contestants: battle.entrants,
    width,
    height,
    rounds: battle.rounds,
    seed: 'scale',
  });
  const roundEnd = (index) => recording.roundStart(recording.frame(index).round + 1) ?? recording.end;
  const unlived = recording.marks.filter(({ kind }) => kind === 'death').map(({ index }) => roundEnd(index) - index);
  const tankTurns = recording.end * recording.header.tanks.length - sum(unlived);
  return best(Math.min, () => libraryRun(battle, 'scale').seconds) / tankTurns;
}

const tenth = (battle) => ({ ...battle, rounds: battle.rounds / 10 });

const longCommands = pages.flatMap(commandsOn).filter(({ warning }) => warning === 'takes');

function timeCommand(args) {
  const cwd = mkdtempSync(join(tmpdir(), 'affect-arena-'));
  try {
    return timeNode([CLI, ...args.split(/\s+/)], { oneCore: false, cwd }).seconds;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const speed = (name, measure, workload = undefined) => ({ name, unit: 'turns/s', workload, measure });
/** A row that can be measured on the released build too. */
const beside = (name, measure, workload = undefined) => ({ ...speed(name, measure, workload), takesBuild: true });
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
    beside(`${workload}, command line`, (build) => cliSpeed(battle, [], build), workload),
    beside(`${workload}, a tenth of the rounds, command line`, (build) => cliSpeed(tenth(battle), [], build), workload),
    beside(`${workload}, library`, (build) => librarySpeed(battle, build), workload),
  ]),
  beside('duel, from files, sandboxed', (build) => cliSpeed(FROM_FILES, [], build), 'duel'),
  beside('duel, from files, trusted', (build) => cliSpeed(FROM_FILES, ['--trusted'], build), 'duel'),
  beside('AffectiveTeam against MyFirstTeam, command line', (build) => cliSpeed(AFFECTIVE, [], build)),
  speed('Surfer from its file against Walls, sandboxed', () => cliSpeed(SURFER)),
  ...Object.entries(THINKING).map(([name, [entrants, rounds, ...place]]) =>
    beside(`thinking teams: ${name}, ${rounds} rounds`, (build) => cliSpeed({ entrants, rounds }, place, build)),
  ),
  speed(
    "duel, recorded in the browser's worker",
    () => measureWorker(battleSpec([{ bundled: 'Walls' }, { bundled: 'SpinBot' }], { rounds: 5000, seed: 'bench' })),
    'duel',
  ),
  beside(
    'teams on pillars, command line',
    (build) => cliSpeed({ ...WORKLOADS.teams, rounds: 50 }, ['--map', 'pillars'], build),
    'teams',
  ),
  ...Object.entries(UNTUNED).map(([name, battle]) =>
    beside(`${name}, command line`, (build) => cliSpeed(battle, [], build)),
  ),
  {
    name: 'cost of a tank-turn, 100 tanks against 10',
    unit: 'times',
    measure: async () => (await costPerTankTurn(HUNDRED)) / (await costPerTankTurn(WORKLOADS.melee)),
  },
  { name: 'affect core, ten minds', unit: 'ticks/s', measure: measureAffect },
  latency('--help', ['--help']),
  latency('ten-round duel, start to table', ['battle', 'Walls', 'SpinBot']),
  latency('one round with a bot from a file', ['battle', sample('walls.ts'), 'SpinBot', '--rounds', '1']),
  {
    name: `slowest of ${Object.values(ENDLESS).flat().length} endless loops, a round`,
    unit: 's',
    measure: slowestEndlessLoop,
  },
  memory(1000),
  memory(10_000),
  { name: 'arena, slowest seek in ten rounds of ten tanks', unit: 'ms', measure: () => measureSeek('wall') },
  { name: 'arena, slowest seek, CPU time', unit: 'ms', measure: () => measureSeek('cpu') },
  { name: 'arena, script per frame with ten tanks', unit: 'ms', measure: measureFrame },
  { name: 'arena, CPU time per frame with 2,000 people', unit: 'ms', measure: measureCrowdFrame },
  { name: 'arena, first view, gzipped', unit: 'kB', measure: measureFirstView },
  ...gunMeasures,
  ...tournamentMeasures(TEN_SAMPLES),
  ...crossroadMeasures,
  ...crowdMeasures,
];

/** Together they take about an hour. */
export const manualMeasures = longCommands.map(({ args }) => ({
  name: `the manual's \`${args}\`, all cores`,
  unit: 's',
  measure: () => timeCommand(args),
}));
