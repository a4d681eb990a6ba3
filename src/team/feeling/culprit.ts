import { relativeAngle } from '../../core/angles.ts';
import { type Contact, directionTo, type Situation } from '../../tactics/index.ts';

function isAlias(name: string): boolean {
  return name.startsWith('#');
}

/**
 * The name by which a tank knows whoever hurt it from `direction`. With hidden names, Robocode still gives a team
 * member's real name to its victim, which no scan matches; the blame then falls on the enemy nearest that line.
 */
export function culprit(name: string, direction: number, situation: Situation, roster: readonly string[]): string {
  if (isAlias(name) || roster.includes(name) || situation.find(name) !== undefined) return name;
  const offLine = (enemy: Contact): number => Math.abs(relativeAngle(directionTo(situation.self, enemy) - direction));
  const suspects = situation.enemies.filter((enemy) => isAlias(enemy.name));
  return suspects.sort((one, other) => offLine(one) - offLine(other))[0]?.name ?? name;
}
