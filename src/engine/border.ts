import { TWO_PI } from '../core/angles.ts';
import type { Point } from '../core/outline.ts';
import type { BattleRules } from '../rules/controller.ts';
import { HALF_TANK_SIZE, TANK_SIZE } from '../rules/tanks.ts';
import type { Shell } from './shell.ts';
import type { Pose, Tank } from './tank.ts';
import type { World } from './world.ts';

/** Whether a point lies within the border that sentries guard. */
export function isInland({ width, height, sentryBorderSize: size }: BattleRules, { x, y }: Point): boolean {
  return x > size && x < width - size && y > size && y < height - size;
}

export function isHarmless({ rules }: World, shell: Shell, victim: Tank): boolean {
  return shell.owner.isSentry && (victim.isSentry || isInland(rules, shell));
}

/** Inland, a sentry's bullet stops no other. */
export function passesThrough({ rules }: World, shell: Shell, rival: Shell): boolean {
  return (shell.owner.isSentry || rival.owner.isSentry) && isInland(rules, shell);
}

/** A random pose on one of the border's four sides. */
export function poseInBorder({ chance, rules: { width, height, sentryBorderSize } }: World): Pose {
  const drawX = chance.draw();
  const drawY = chance.draw();
  const isAcross = chance.draw() <= width / (width + height);
  const along = (draw: number, room: number): number => HALF_TANK_SIZE + draw * room;
  const nearAnEnd = (draw: number, room: number): number =>
    HALF_TANK_SIZE + (((sentryBorderSize - TANK_SIZE) * (draw * 2 - 1) + room) % room);
  return {
    x: (isAcross ? along : nearAnEnd)(drawX, width - TANK_SIZE),
    y: (isAcross ? nearAnEnd : along)(drawY, height - TANK_SIZE),
    heading: TWO_PI * chance.draw(),
  };
}
