import { Attempt, type Surroundings } from './actions.ts';
import { match } from './conditions.ts';
import type { Creature } from './creature.ts';
import type { Entity } from './entity.ts';
import type { Action, Goal } from './world.ts';

/** A goal that has succeeded or failed is not wanted again for this many ticks. */
const REST_TICKS = 8;
const NO_PLAN = -1;

/** A goal that has been taken up, and how far it has got. */
interface Intention {
  readonly goal: Goal;
  plan: number;
  /** Empty while it needs a plan. The first is the one under way. */
  actions: readonly Action[];
  attempt: Attempt;
  /** Whom the goal's condition last found. */
  subject: Entity | undefined;
  /** Whom the plan's conditions last found. This comes before the subject. */
  found: Entity | undefined;
}

/** A creature's goals and plans: a small stand-in for the dMars system that the paper used. */
export class Intentions {
  readonly #surroundings: Surroundings;
  readonly #creature: Creature;
  readonly #goals: readonly Goal[];
  /** The one that runs, and those that are suspended. */
  readonly #held = new Map<Goal, Intention>();
  readonly #restsUntil = new Map<Goal, number>();
  #current: Intention | undefined;

  constructor(surroundings: Surroundings, creature: Creature) {
    this.#surroundings = surroundings;
    this.#creature = creature;
    this.#goals = surroundings.world.goals.filter(({ name }) => creature.data.goals?.includes(name) ?? true);
  }

  /** The action under way. */
  get action(): Action | undefined {
    return this.#current?.actions[0];
  }

  /** The names of the goals that wait to be resumed. */
  get suspended(): string[] {
    return [...this.#held.values()].filter((held) => held !== this.#current).map(({ goal }) => goal.name);
  }

  /** Chooses the intention for this tick, by what the creature believes. */
  choose(): void {
    // Being sated both ends the plan and retracts hunger. The plan's end comes first, so that the goal succeeds.
    this.#creature.hasSucceeded = false;
    if (this.#current) this.#skipFinished(this.#current);
    let best: Goal | undefined;
    let highest = -Infinity;
    for (const goal of this.#goals) {
      if (!this.#review(goal)) continue;
      const priority = this.#priorityOf(goal);
      if (priority < highest || (priority === highest && goal !== this.#current?.goal)) continue;
      best = goal;
      highest = priority;
    }
    if (best !== undefined && best !== this.#current?.goal) this.#switchTo(best);
  }

  /** Acts for one tick. */
  act(): void {
    const creature = this.#creature;
    const intention = this.#current;
    creature.doing = intention?.goal.name;
    creature.using = undefined;
    creature.callingAt = undefined;
    creature.stride = 0;
    if (intention === undefined || (intention.actions.length === 0 && !this.#takeNextPlan(intention))) return;
    while (this.#skipFinished(intention)) {
      const action = intention.actions[0] as Action;
      const outcome = intention.attempt.perform(action, intention.found ?? intention.subject);
      if (outcome === 'done') this.#advance(intention);
      else {
        // The next plan is chosen in the next tick, once the failure has been felt.
        if (outcome === 'failed') intention.actions = [];
        return;
      }
    }
  }

  /** Says whether a goal is wanted, and aborts it if it is held but no longer wanted. */
  #review(goal: Goal): boolean {
    if (this.#surroundings.tick <= (this.#restsUntil.get(goal) ?? 0)) return false;
    const wish = match(this.#creature, goal.when);
    const held = this.#held.get(goal);
    if (held === undefined) return wish !== undefined;
    if (wish === undefined && !goal.committed) {
      this.#release(held, 'drops');
      return false;
    }
    held.subject = wish?.found ?? held.subject;
    return true;
  }

  #priorityOf({ priority, boost }: Goal): number {
    const { emotions } = this.#creature;
    return Object.entries(boost).reduce(
      (sum, [emotion, by]) => (emotions.includes(emotion) ? sum + by : sum),
      priority,
    );
  }

  #switchTo(goal: Goal): void {
    const creature = this.#creature;
    if (this.#current) this.#surroundings.note(creature, 'suspends', this.#current.goal.name);
    const held = this.#held.get(goal);
    this.#surroundings.note(creature, held ? 'resumes' : 'starts', goal.name);
    held?.attempt.restartWalk();
    const subject = match(creature, goal.when)?.found;
    this.#current = held ?? {
      goal,
      plan: NO_PLAN,
      actions: [],
      attempt: this.#newAttempt(),
      subject,
      found: undefined,
    };
    this.#held.set(goal, this.#current);
  }

  /** Starts the next plan whose context holds. With none left, the goal fails. */
  #takeNextPlan(intention: Intention): boolean {
    for (const [index, { when, actions }] of intention.goal.plans.entries()) {
      const context = index > intention.plan ? match(this.#creature, when) : undefined;
      if (context === undefined) continue;
      Object.assign(intention, { plan: index, actions, attempt: this.#newAttempt(), found: context.found });
      return true;
    }
    this.#end(intention, 'failed');
    return false;
  }

  /** Passes over actions whose `until` or `ticks` is met, and says whether one is left to do. */
  #skipFinished(intention: Intention): boolean {
    for (let action = intention.actions[0]; action !== undefined; action = intention.actions[0]) {
      const end = action.until && match(this.#creature, action.until);
      if (end === undefined && intention.attempt.ticks < (action.ticks ?? Infinity)) return true;
      intention.found = end?.found ?? intention.found;
      this.#advance(intention);
    }
    return false;
  }

  #newAttempt(): Attempt {
    return new Attempt(this.#surroundings, this.#creature);
  }

  #advance(intention: Intention): void {
    intention.actions = intention.actions.slice(1);
    intention.attempt = this.#newAttempt();
    if (intention.actions.length === 0) this.#end(intention, 'succeeded');
  }

  #end(intention: Intention, type: 'succeeded' | 'failed'): void {
    this.#release(intention, type === 'succeeded' ? 'achieves' : 'fails');
    this.#restsUntil.set(intention.goal, this.#surroundings.tick + REST_TICKS);
    this.#creature.inbox.push({ type, other: intention.found ?? intention.subject });
    this.#creature.hasSucceeded ||= type === 'succeeded';
  }

  #release(intention: Intention, event: string): void {
    this.#surroundings.note(this.#creature, event, intention.goal.name);
    this.#held.delete(intention.goal);
    if (intention === this.#current) this.#current = undefined;
  }
}
