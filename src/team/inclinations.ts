import type { Feeling, Mind } from '../affect/mind.ts';
import { toUnit } from '../affect/traits.ts';
import type { Robot } from '../api/index.ts';
import { clamp } from '../core/maths.ts';
import {
  type Contact,
  distanceBetween,
  type Point,
  type Risk,
  SKIRMISHING,
  type Stance,
  type Tactics,
  targetCost,
} from '../tactics/index.ts';
import type { Engagement } from './ballot.ts';
import { vigour } from './happenings.ts';
import type { AffectiveSettings } from './settings.ts';

/** What `Inclinations` need of their tank. */
export interface Fighter extends Pick<Robot, 'getMap' | 'hasLineOfSight'> {
  readonly mind: Mind;
  readonly settings: AffectiveSettings;
  readonly tactics: Tactics;
}

/** Feelings change slowly, so the target and the stance are reviewed only this often, in turns. */
const REVIEW_TURNS = 4;
/** A lapping tank makes for a point this many px further along its route. */
const LAP_LEAD = 250;
/** Less fear than this is not worth looking for cover. */
const FAINT_FEAR = 0.02;

/** Turns a plan and feelings into a target and a stance for the tactics. With feelings at rest, only the plan is left. */
export class Inclinations {
  readonly #fighter: Fighter;
  readonly #clockwise: boolean;
  readonly #hasCover: boolean;
  /** Each mate's fear of an enemy, as last reported. */
  readonly #pleas = new Map<string, Feeling>();
  #target: Contact | undefined;
  #targetDueAt = 0;
  #stanceDueAt = 0;

  constructor(fighter: Fighter, clockwise: boolean) {
    this.#fighter = fighter;
    this.#clockwise = clockwise;
    const { obstacles, crates } = fighter.getMap();
    this.#hasCover = obstacles.length + crates.length > 0;
  }

  /** Notes whom a mate fears most, if anyone. */
  hear(mate: string, fear: Feeling | null): void {
    if (fear === null) this.#pleas.delete(mate);
    else this.#pleas.set(mate, fear);
  }

  /** The handiest enemy, where the plan, anger and a dear mate's fear each make one seem nearer. */
  target(planned: string | null | undefined): Contact | undefined {
    const { mind, settings, tactics } = this.#fighter;
    const { situation } = tactics;
    if (this.#target?.alive && situation.time < this.#targetDueAt) return this.#target;
    this.#targetDueAt = situation.time + REVIEW_TURNS;
    this.#target = undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const enemy of situation.enemies) {
      const { name } = enemy;
      const felt = settings.angerFocus * mind.value('anger', name) + settings.helpFocus * this.#urgeToHelp(name);
      const cost = targetCost(enemy, situation) - (name === planned ? settings.planFocus : 0) - felt;
      if (cost >= least) continue;
      least = cost;
      this.#target = enemy;
    }
    return this.#target;
  }

  /** Orders one turn of an engagement (Rebelo et al. §4.4), as fear and hope bend it. */
  move(engagement: Engagement, target: Contact, unhurtTurns: number): void {
    const { mind, settings, tactics } = this.#fighter;
    if (this.#isStanceDue()) {
      const attacks = engagement === 'opportunistic' && unhurtTurns >= settings.confidenceTurns;
      const hope = Math.min(1, settings.hopePress * mind.level('hope') * (1 - vigour(target.energy)));
      const range = (attacks ? settings.attackRange : settings.safeRange) * (1 - hope);
      this.#takeStance(range, mind.level('fear'), target);
      if (engagement === 'tactical') this.#lap();
    }
    tactics.navigator.drive(target);
  }

  /** Orders one turn of flight: the stance of one whose fear is complete. */
  flee(threat: Contact): void {
    const { settings, tactics } = this.#fighter;
    if (this.#isStanceDue()) this.#takeStance(2 * settings.safeRange, 1, threat);
    tactics.navigator.drive(threat);
  }

  /** The tank that it fears most, if that one is known to live. */
  mostFeared(): Contact | undefined {
    const name = this.#fighter.mind.strongestObject('fear');
    return name === undefined ? undefined : this.#fighter.tactics.situation.find(name);
  }

  #isStanceDue(): boolean {
    const { time } = this.#fighter.tactics.situation;
    if (time < this.#stanceDueAt) return false;
    this.#stanceDueAt = time + REVIEW_TURNS;
    return true;
  }

  #takeStance(range: number, fear: number, target: Contact): void {
    const { settings, tactics } = this.#fighter;
    const { navigator } = tactics;
    const stance: Stance = navigator.stance;
    stance.preferredRange = range + settings.fearRange * fear;
    stance.range = SKIRMISHING.range * settings.rangeWeight;
    stance.enemies = SKIRMISHING.enemies * (settings.wariness + settings.fearWariness * fear);
    stance.pull = settings.fearFallBack * fear;
    navigator.anchor = fear < FAINT_FEAR ? null : this.#refuge();
    navigator.extraRisk = fear < FAINT_FEAR ? null : this.#exposureTo(this.mostFeared() ?? target, fear);
  }

  /** The nearest mate, where one held in esteem seems nearer. */
  #refuge(): Contact | null {
    const { mind, tactics } = this.#fighter;
    const { self, mates } = tactics.situation;
    const remoteness = (mate: Contact): number => distanceBetween(self, mate) / (2 + mind.value('esteem', mate.name));
    return mates.reduce<Contact | null>(
      (best, mate) => (best && remoteness(best) <= remoteness(mate) ? best : mate),
      null,
    );
  }

  #exposureTo(threat: Contact, fear: number): Risk | null {
    const fighter = this.#fighter;
    if (!this.#hasCover) return null;
    const risk = fighter.settings.fearCover * fear;
    return (x, y) => (fighter.hasLineOfSight(x, y, threat.x, threat.y) ? risk : 0);
  }

  #lap(): void {
    const { settings, tactics } = this.#fighter;
    const { navigator, situation } = tactics;
    const { self, field } = situation;
    // From the nearest side of the route, look on along it. Clockwise is east along the top.
    const lead = this.#clockwise ? LAP_LEAD : -LAP_LEAD;
    const inset = Math.min(settings.lapInset, field.width / 2, field.height / 2);
    const [right, top] = [field.width - inset, field.height - inset];
    const sides = [
      { gap: top - self.y, x: self.x + lead, y: top },
      { gap: right - self.x, x: right, y: self.y - lead },
      { gap: self.y - inset, x: self.x - lead, y: inset },
      { gap: self.x - inset, x: inset, y: self.y + lead },
    ];
    const overrun = ({ x, y }: Point): number => Math.max(0, inset - x, x - right, inset - y, y - top);
    // A side that is about to end gives way to the next.
    const side = sides.reduce((best, next) => (next.gap + overrun(next) < best.gap + overrun(best) ? next : best));
    navigator.anchor = { x: clamp(side.x, inset, right), y: clamp(side.y, inset, top) };
    navigator.stance.pull = settings.lapPull;
    navigator.stance.range = 0;
  }

  /** How much its mates fear `enemy`, each counted by the esteem and gratitude that it has for them. */
  #urgeToHelp(enemy: string): number {
    const { mind, tactics } = this.#fighter;
    let urge = 0;
    for (const { name } of tactics.situation.mates) {
      const plea = this.#pleas.get(name);
      if (plea?.object === enemy)
        urge += plea.value * (toUnit(mind.value('esteem', name)) + mind.value('gratitude', name));
    }
    return urge;
  }
}
