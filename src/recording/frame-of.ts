import type { TankDisplay } from '../api/tank-context.ts';
import { relativeAngle } from '../core/angles.ts';
import { totalPoints } from '../engine/score-card.ts';
import type { Side, Tank } from '../engine/tank.ts';
import type { World } from '../engine/world.ts';
import type { Frame } from './frame.ts';

/** How a world stands now, unrounded. It shares nothing that later turns change. */
export function frameOf(world: World, displays: readonly TankDisplay[], index: number): Frame {
  const tanks = world.tanks.map((tank) => {
    const { x, y, bodyHeading, gunHeading, radarHeading, energy, alive } = tank;
    const { livery, readings, debugProperties, drawing } = displays[tank.index] as TankDisplay;
    const shown = { livery: { ...livery }, readings: new Map(readings), properties: new Map(debugProperties), drawing };
    return { x, y, bodyHeading, gunHeading, radarHeading, radarSweep: radarSweepOf(tank), energy, alive, ...shown };
  });
  return {
    ...{ index, round: world.round + 1, turn: world.time, decided: world.decided, tanks },
    bullets: world.shells.map(({ owner, x, y, heading, power }) => ({ owner: owner.index, x, y, heading, power })),
    crates: world.terrain.crates.map(({ corners }) => corners),
    scores: world.sides.map((side) => scoreSoFar(side, world.decided)),
  };
}

export function radarSweepOf(tank: Tank): number {
  return tank.alive && tank.world.time > 0 ? relativeAngle(tank.radarHeading - tank.previousRadarHeading) : 0;
}

/** A round's points are banked when it is decided. */
export function scoreSoFar({ tanks }: Side, isBanked: boolean): Frame['scores'][number] {
  const sum = { score: 0, firsts: 0 };
  for (const { card, isSentry } of tanks) {
    sum.score += card.total.score + (isBanked || isSentry ? 0 : totalPoints(card.round));
    sum.firsts += card.total.firsts;
  }
  return sum;
}
