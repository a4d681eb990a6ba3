import { appraise, type RowFor } from '../../affect/appraisal.ts';
import type { ThresholdEvent } from '../../affect/threshold.ts';
import { match } from './conditions.ts';
import type { Creature } from './creature.ts';
import type { Entity, Occurrence } from './entity.ts';
import type { EventType, World } from './world.ts';

/** One creature's appraisal table. */
export type Table = readonly RowFor<Occurrence, EventType>[];

/** The rows that a creature reacts to: those of everyone, and those of its own concerns. */
export function tableFor(world: World, creature: Creature): Table {
  const { concerns } = creature.data.personality;
  return world.appraisals
    .filter(({ concern }) => concern === undefined || concerns.includes(concern))
    .map(({ id, on, kind, when, gauge, amount, about }) => {
      const otherIn = ({ other }: Occurrence): Entity | undefined => other ?? match(creature, when)?.found;
      return {
        id,
        event: on,
        when: (event) => match(creature, when) !== undefined && (kind === undefined || otherIn(event)?.kind === kind),
        gauge,
        amount,
        object: about ? (event) => otherIn(event)?.name : undefined,
      };
    });
}

/** Appraises what has happened and lets a tick pass. Onsets then assert beliefs, and offsets retract them. */
export function feel(creature: Creature, table: Table): readonly ThresholdEvent[] {
  const events: Occurrence[] = [...creature.inbox, { type: 'tick' }];
  creature.inbox = [];
  creature.changes = events.flatMap((event) => appraise(creature.mind, table, event));
  const crossings = creature.mind.tick();
  for (const { type, name } of crossings) {
    const { emotions } = creature;
    creature.emotions = type === 'onset' ? [...emotions, name] : emotions.filter((emotion) => emotion !== name);
  }
  return crossings;
}
