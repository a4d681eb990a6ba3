import type { Feeling, Mind } from '../../affect/mind.ts';
import { toUnit } from '../../affect/traits.ts';
import type { Robot } from '../../api/index.ts';
import { clamp } from '../../core/maths.ts';
import {
  type Contact,
  distanceBetween,
  type Point,
  SKIRMISHING,
  type Stance,
  type Tactics,
} from '../../tactics/index.ts';
import { costUpTo } from '../../tactics/target.ts';
import { behind, Cover } from '../cover.ts';
import type { Engagement } from '../politics/ballot.ts';
import type { AffectiveSettings } from '../settings.ts';

/** What `MoodEffects` need of their tank. */
export interface Fighter extends Pick<Robot, 'getMap' | 'hasLineOfSight'> {
  readonly mind: Mind;
  readonly settings: AffectiveSettings;
  readonly tactics: Tactics;
}

/** Feelings change slowly, so the target and the stance are reviewed only this often, in turns. */
const TARGET_TURNS = 4;
const STANCE_TURNS = 8;
/** A lapping tank makes for a point this many px further along its route. */
const LAP_LEAD = 250;
/** Less fear than this is not worth looking for cover. */
const FAINT_FEAR = 0.02;
/** A frightened tank makes for a point this many px behind a mate, which draws its pursuer past the mate's gun. */
const SHELTER_DEPTH = 250;
/** Each 100 px from a hiding place counts for this share of being seen. */
const HIDEOUT_PULL = 0.3;
/** With this much hope of a kill, or this much fear, a tactical tank leaves its route. */
const DISTRACTING = 0.4;

/** Turns a plan and feelings into a target and a stance for the tactics. With feelings at rest, only the plan is left. */
export class MoodEffects {
  readonly #fighter: Fighter;
  readonly #clockwise: boolean;
  readonly #cover: Cover;
  /** Each mate's fear of an enemy, as last reported. */
  readonly #pleas = new Map<string, Feeling>();
  #target: Contact | undefined;
  #targetDueAt = 0;
  #stanceDueAt = 0;
  #manner: Engagement | 'flight' | undefined;

  constructor(fighter: Fighter, clockwise: boolean) {
    this.#fighter = fighter;
    this.#clockwise = clockwise;
    this.#cover = new Cover(fighter);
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
    this.#targetDueAt = situation.time + TARGET_TURNS;
    this.#target = undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const enemy of situation.enemies) {
      const { name } = enemy;
      const felt = settings.angerFocus * mind.value('anger', name) + settings.helpFocus * this.#urgeToHelp(name);
      const bias = felt + (name === planned ? settings.planFocus : 0);
      const cost = costUpTo(least + bias, enemy, situation);
      if (cost >= least + bias) continue;
      least = cost - bias;
      this.#target = enemy;
    }
    return this.#target;
  }

  /** Orders one turn of an engagement (Rebelo et al. §4.4), as fear and hope bend it. */
  move(engagement: Engagement, target: Contact, unhurtTurns: number): void {
    const { mind, settings, tactics } = this.#fighter;
    if (this.#isStanceDue(engagement)) {
      const attacks = engagement === 'opportunistic' && unhurtTurns >= settings.confidenceTurns;
      const fear = this.#fear();
      const edge = 1 - target.energy / (1 + tactics.situation.self.energy);
      const hope = clamp(settings.hopePress * mind.level('hope') * edge, 0, 1);
      this.#takeStance(target, attacks ? settings.attackRange : settings.safeRange, fear, hope);
      if (engagement === 'tactical' && Math.max(hope, fear) < DISTRACTING) this.#lap();
    }
    tactics.navigator.drive(target);
  }

  /** Orders one turn of flight: the stance of one whose fear is complete. */
  flee(threat: Contact): void {
    const { settings, tactics } = this.#fighter;
    if (this.#isStanceDue('flight')) this.#takeStance(threat, 2 * settings.safeRange, 1, 0);
    tactics.navigator.drive(threat);
  }

  /** The tank that it fears most, if that one is known to live. */
  mostFeared(): Contact | undefined {
    const name = this.#fighter.mind.strongestObject('fear');
    return name === undefined ? undefined : this.#fighter.tactics.situation.find(name);
  }

  /** Its fears added up, so that a tank that is ganged up on is more afraid than one in a duel. */
  #fear(): number {
    const { mind, tactics } = this.#fighter;
    let fear = mind.value('fear');
    for (const { name } of tactics.situation.enemies) fear += mind.value('fear', name);
    return Math.min(1, fear);
  }

  #isStanceDue(manner: Engagement | 'flight'): boolean {
    const { time } = this.#fighter.tactics.situation;
    if (time < this.#stanceDueAt && manner === this.#manner) return false;
    this.#manner = manner;
    this.#stanceDueAt = time + STANCE_TURNS;
    return true;
  }

  #takeStance(target: Contact, range: number, fear: number, hope: number): void {
    const { settings, tactics } = this.#fighter;
    const { navigator } = tactics;
    const stance: Stance = navigator.stance;
    stance.preferredRange = range * (1 - hope) + settings.fearRange * fear;
    stance.range = SKIRMISHING.range * settings.rangeWeight;
    stance.enemies = SKIRMISHING.enemies * (settings.wariness * (1 - hope) + settings.fearWariness * fear);
    const threat = fear < FAINT_FEAR ? undefined : (this.mostFeared() ?? target);
    const hideout = threat && this.#cover.hideout(tactics.situation.self, threat);
    const urge = fear * settings.fearCover;
    stance.pull = hideout ? HIDEOUT_PULL * urge : settings.fearFallBack * fear;
    navigator.anchor = hideout ?? (threat ? this.#refugeFrom(threat) : null);
    navigator.extraRisk =
      threat && hideout ? this.#cover.exposure([threat, tactics.situation.nearestEnemy() ?? threat], urge) : null;
  }

  /** A point behind the nearest mate, where one held in esteem seems nearer. */
  #refugeFrom(threat: Contact): Point | null {
    const { mind, tactics } = this.#fighter;
    const { self, mates } = tactics.situation;
    if (mates.length === 0) return null;
    const remoteness = (mate: Contact): number => distanceBetween(self, mate) / (2 + mind.value('esteem', mate.name));
    const mate = mates.reduce((best, next) => (remoteness(next) < remoteness(best) ? next : best));
    return behind(mate, threat, SHELTER_DEPTH);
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
