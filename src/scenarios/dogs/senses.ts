import { type Point, Space } from '../../bodies/space.ts';
import { relativeAngle, toRadians } from '../../core/angles.ts';
import { Creature } from './creature.ts';
import { direction, distance, type Entity, type Thing } from './entity.ts';
import type { Sense, World } from './world.ts';

const SENSES: readonly Sense[] = ['sight', 'smell', 'hearing'];

/** Sight, smell and hearing, for all the creatures of a world. */
export class Senses {
  /** How many changes have been reported. */
  percepts = 0;
  readonly #ranges: World['senses'];
  readonly #screens = new Space<Entity>();

  constructor(world: World, things: readonly Thing[]) {
    this.#ranges = world.senses;
    for (const thing of things) {
      if (thing.data.opaque) this.#screens.add({ owner: thing, outline: thing.outline, x: thing.x, y: thing.y });
    }
  }

  /** Asks one sense directly. */
  detects(creature: Creature, sense: Sense, entity: Entity): boolean {
    if (entity.isGone || distance(creature, entity) > this.#ranges[sense]) return false;
    if (sense === 'smell') return entity.smells;
    if (sense === 'hearing') return entity.isAudible;
    const offAxis = Math.abs(relativeAngle(direction(creature, entity) - creature.heading));
    if (offAxis > toRadians(this.#ranges.fieldOfView / 2)) return false;
    return this.screenBetween(creature, entity) === undefined;
  }

  /** Where the line of sight is first blocked, if it is. Nothing hides itself. */
  screenBetween(from: Point, to: Point): Point | undefined {
    return this.#screens.castRay(from, to, ({ owner }) => owner !== to && !owner.isGone);
  }

  /** Brings its beliefs up to date. Only changes are reported to it (Padgham & Taylor, §5.1). */
  update(creature: Creature, entities: readonly Entity[]): void {
    for (const entity of entities) {
      if (entity === creature) continue;
      const belief = creature.beliefs.get(entity);
      const senses = SENSES.filter((sense) => this.detects(creature, sense, entity));
      for (const sense of SENSES) {
        if (senses.includes(sense) === (belief?.senses.includes(sense) ?? false)) continue;
        creature.inbox.push({ type: senses.includes(sense) ? 'entered' : 'left', other: entity });
        this.percepts++;
      }
      const isSeen = senses.includes('sight');
      const place = senses.length > 0 ? entity : belief;
      if (entity.isGone) creature.beliefs.delete(entity);
      else if (place) {
        const emotions = isSeen ? entity.emotions : [];
        creature.beliefs.set(entity, { entity, x: place.x, y: place.y, emotions, senses });
      }
      if (!(entity instanceof Creature)) continue;
      if (entity.callingAt === creature && senses.includes('hearing')) {
        creature.inbox.push({ type: 'called', other: entity });
      }
      if (entity.hasSucceeded && isSeen && creature.data.friends.includes(entity.name)) {
        creature.inbox.push({ type: 'friendSucceeded', other: entity });
      }
    }
  }
}
