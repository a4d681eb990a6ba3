import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { defineTeam } from 'affect-arena/bot';
import { Battle } from '../../src/battle/battle.ts';
import { isRoundOver } from '../../src/engine/round-end.ts';
import { loadClass } from '../../src/runtimes/load.ts';
import { probeClass } from './probe.ts';

const TOLERANCE = 1e-6;

export function traceFiles(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json.gz'));
  return names.sort().map((name) => ({ name, path: join(folder, name) }));
}

export function readTrace(path) {
  return JSON.parse(gunzipSync(readFileSync(path)).toString());
}

/** Plays a trace's case on the engine that battles use. Returns the first difference from Robocode, or null. */
export function replay(trace) {
  const logs = trace.case.robots.map(() => []);
  const draws = trace.rounds.flatMap((round) => round.placementDraws);
  const battle = battleOf(trace.case, logs, { draw: () => draws.shift(), shuffle: () => {} });
  const { world } = battle;
  for (const round of trace.rounds) {
    for (const turn of round.turns) {
      const found = battle.step() ? difference(turn, snapshot(world, logs)) : ': the battle is over';
      if (found) return `round ${round.round}, turn ${turn.turn}${found}`;
    }
    if (trace.case.stopAfterTurn !== null) continue;
    const totals = world.tanks.map((tank) => tank.card.total);
    const found = difference({ isOver: true, totals: round.totals }, { isOver: isRoundOver(world), totals });
    if (found) return `round ${round.round}${found}`;
  }
  const { results, faults } = battle.result();
  const ending = {
    faults,
    unusedDraws: draws,
    results: trace.results && results.map(({ name, rank, ...scores }) => ({ place: rank, leader: name, ...scores })),
    goesOn: trace.results && battle.step(),
  };
  const found = difference(
    { faults: [], unusedDraws: [], results: trace.results, goesOn: trace.results && false },
    ending,
  );
  return found && `the end${found}`;
}

function battleOf({ robots, settings }, logs, chance) {
  const sides = new Map();
  robots.forEach((robot, index) => {
    const side = robot.team ?? robot.name;
    sides.set(side, [...(sides.get(side) ?? []), { bot: probeClass(robot, logs[index]) }]);
  });
  const entries = [...sides].map(([side, members]) =>
    loadClass(typeof side === 'string' ? members[0].bot : defineTeam({ name: members[0].bot.name, members })),
  );
  const startPositions = robots.map(({ start }) => start && { x: start.x, y: start.y, heading: start.headingDegrees });
  return new Battle(entries, { ...settings, seed: '', hideEnemyNames: false, startPositions }, { chance });
}

function snapshot(world, logs) {
  return {
    turn: world.time,
    robots: world.tanks.map((tank) => ({
      x: tank.x,
      y: tank.y,
      bodyHeadingRadians: tank.bodyHeading,
      gunHeadingRadians: tank.gunHeading,
      radarHeadingRadians: tank.radarHeading,
      velocity: tank.velocity,
      energy: tank.energy,
      gunHeat: tank.gunHeat,
      state: tank.state,
      events: logs[tank.index].splice(0),
    })),
    bullets: world.shells.map(({ report, owner, x, y, heading, power }) => ({
      id: report.id,
      owner: owner.name,
      x,
      y,
      headingRadians: heading,
      power,
    })),
  };
}

/** The path to the first value that differs, with both values; null if there is none. */
function difference(expected, actual) {
  if (expected === actual) return null;
  if (typeof expected === 'number' && typeof actual === 'number' && Math.abs(expected - actual) <= TOLERANCE)
    return null;
  const comparable = expected && actual && typeof expected === 'object' && typeof actual === 'object';
  if (!comparable || Object.keys(expected).length !== Object.keys(actual).length) {
    return `: Robocode has ${JSON.stringify(expected)}, we have ${JSON.stringify(actual)}`;
  }
  for (const key in expected) {
    const found = difference(expected[key], actual[key]);
    if (found) return `, ${key}${found}`;
  }
  return null;
}
