import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { compileBot } from '../../src/node/entrants/compile.ts';
import { Sandbox } from '../../src/node/executors/sandbox/sandbox.ts';
import { resolveMap } from '../../src/node/files/map-file.ts';
import { digestOf, provenanceOf } from '../../src/node/runs/provenance.ts';
import { battleSpec } from '../../src/spec/spec.ts';

const CLASS = '../node/fixtures/released-class';
const WIDE = { width: 1200, height: 1200, rounds: 1 };
const SAMPLES =
  'Walls SpinBot Crazy Tracker TrackFire RamFire Fire Corners VelociRobot MyFirstRobot Target SittingDuck'.split(' ');
const PAIR = { name: 'Pair', personalities: [{ personality: { neuroticism: 0.9 } }, { name: 'Rock' }] };
const PANICKY = { bundled: 'HotheadTeam', variations: [{ name: 'neuroticism', value: 1 }] };

/** Contestants and settings. To change a battle or one of its files, give it a new name. */
const BATTLES = {
  'classic duel': [['Walls', 'SpinBot'], { rounds: 5 }],
  'classic ramming': [['RamFire', 'Tracker'], { rounds: 5 }],
  'classic stalemate': [['SittingDuck', 'Target'], { rounds: 1 }],
  'classic melee': [SAMPLES, { ...WIDE, rounds: 2 }],
  'classic teams': [['MyFirstTeam', 'MyFirstTeam'], WIDE],
  'rigid open field': [['RamFire', 'Crazy'], { rules: 'rigid', rounds: 2 }],
  'rigid pillars': [['Walls', 'SpinBot', 'Tracker'], { map: 'pillars', rounds: 1 }],
  'rigid bunkers': [['Crazy', 'RamFire', 'Fire'], { map: 'bunkers', rounds: 1 }],
  'rigid affective': [['AffectiveTeam', 'MyFirstTeam'], { map: 'crossroad', rounds: 1 }],
  'tactics duel': [['Surfer', 'Crazy'], { rounds: 2 }],
  'tactics team': [['Skirmishers', 'MyFirstTeam'], WIDE],
  'affective team': [['AffectiveTeam', 'MyFirstTeam'], { ...WIDE, rounds: 2 }],
  'affective paper team': [['PaperTeam', 'MyFirstTeam'], WIDE],
  'affective personalities and variations': [[PAIR, PANICKY], { rounds: 1 }],
  'file with a JuniorRobot': [['fixtures/Cadet.ts', 'Crazy'], { rounds: 3 }],
  'files with maths and chance': [['fixtures/Wanderer.ts', `${CLASS}/Pacer.ts`], { rounds: 3 }],
  'file with tactics': [[`${CLASS}/Tactician.ts`, 'SpinBot'], { rounds: 1 }],
  'file that runs out of fuel': [['fixtures/Spendthrift.ts', 'Fire'], { rounds: 2 }],
  'file that throws': [[`${CLASS}/Clumsy.ts`, 'Fire'], { rounds: 1 }],
};

export const RECORD = join(import.meta.dirname, 'fixtures/outcomes.json');
export const readRecord = () => JSON.parse(readFileSync(RECORD, 'utf8'));

/** Plays every golden battle with the last build, and gives each one's outcome and what that depends on. */
export async function playGoldens() {
  const sandbox = new Sandbox(false);
  const goldens = {};
  try {
    for (const [name, [entrants, settings]] of Object.entries(BATTLES)) {
      goldens[name] = await play(sandbox, entrants, settings);
    }
  } finally {
    await sandbox.close();
  }
  return goldens;
}

async function play(sandbox, entrants, settings) {
  const bundles = [];
  const contestants = [];
  for (const entrant of entrants) {
    if (typeof entrant !== 'string') contestants.push(entrant);
    else if (!entrant.endsWith('.ts')) contestants.push({ bundled: entrant });
    else {
      bundles.push(await compileBot(join(import.meta.dirname, entrant)));
      contestants.push({ hash: bundles.at(-1).hash });
    }
  }
  const spec = battleSpec(contestants, { ...settings, map: resolveMap(settings.map), seed: 'golden' });
  const notes = [];
  const rounds = [];
  const result = await sandbox.play(spec, bundles, {
    onNote: (note) => notes.push(note),
    onRound: (round) => rounds.push(round),
  });
  const outcome = {
    scores: result.results.map(({ name, score }) => `${name} ${score}`).join(', '),
    turns: result.turns,
    faults: result.faults.length,
    notes: notes.length,
    // The rounds have the scores unrounded.
    digest: digestOf(JSON.stringify([result, rounds, notes])),
  };
  return { outcome, dependsOn: { rules: spec.behaviorVersion, ...provenanceOf(spec, bundles) } };
}

/** The battles whose outcomes have changed although nothing that they depend on has. */
export function unexplained(recorded, played) {
  const isSame = (name, part) => isDeepStrictEqual(recorded[name][part], played[name][part]);
  return Object.keys(played).filter(
    (name) => name in recorded && !isSame(name, 'outcome') && isSame(name, 'dependsOn'),
  );
}
