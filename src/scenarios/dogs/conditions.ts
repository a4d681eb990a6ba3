import type { Belief, Creature } from './creature.ts';
import { distance, type Entity } from './entity.ts';
import type { Condition, Selector } from './world.ts';

/** A condition that holds, and whom its `knows` found. */
export interface Match {
  readonly found: Entity | undefined;
}

const HOLDS: Match = { found: undefined };

/** Tests a condition against what a creature believes. No condition always holds. */
export function match(creature: Creature, condition: Condition | undefined): Match | undefined {
  if (condition === undefined) return HOLDS;
  const { feels, not, doing, using, knows } = condition;
  if (feels !== undefined && !creature.emotions.includes(feels)) return undefined;
  if (not !== undefined && creature.emotions.includes(not)) return undefined;
  if (doing !== undefined && creature.doing !== doing) return undefined;
  if (using !== undefined && creature.using?.kind !== using) return undefined;
  if (knows === undefined) return HOLDS;
  let nearest: Belief | undefined;
  for (const belief of creature.beliefs.values()) {
    if (!fits(creature, belief, knows)) continue;
    if (nearest === undefined || distance(creature, belief) < distance(creature, nearest)) nearest = belief;
  }
  return nearest && { found: nearest.entity };
}

function fits(creature: Creature, belief: Belief, selector: Selector): boolean {
  const { kind, friend, objectOf, feels, by, within, nearMine } = selector;
  const { entity, senses } = belief;
  const { using } = creature;
  // A remembered place is no ground for thinking that someone is near.
  const isSensed = senses.length > 0;
  return (
    (kind === undefined || entity.kind === kind) &&
    (friend === undefined || creature.data.friends.includes(entity.name) === friend) &&
    (objectOf === undefined || creature.mind.strongestObject(objectOf) === entity.name) &&
    (feels === undefined || belief.emotions.includes(feels)) &&
    (by === undefined || senses.includes(by)) &&
    (within === undefined || (isSensed && distance(creature, belief) <= within)) &&
    (nearMine === undefined || (isSensed && using !== undefined && distance(using, belief) <= nearMine))
  );
}
