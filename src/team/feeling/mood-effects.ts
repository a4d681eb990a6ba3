import type { Feeling, Mind } from '../../affect/mind.ts';
import { toUnit } from '../../affect/traits.ts';
import type { Robot } from '../../api/index.ts';
import { clamp } from '../../core/maths.ts';
import { type Contact, distanceBetween, type Point, SKIRMISHING, type Tactics } from '../../tactics/index.ts';
import { costUpTo } from '../../tactics/target.ts';
import { Footing } from '../footing.ts';
import type { Engagement } from '../politics/ballot.ts';
import type { AffectiveSettings } from '../settings.ts';
import type { Marks } from './marks.ts';

/** What `MoodEffects` need of their tank. */
export interface Fighter extends Pick<Robot, 'hasLineOfSight'> {
  readonly mind: Mind;
  readonly settings: AffectiveSettings;
  readonly tactics: Tactics;
}

/** Feelings change slowly, so the target and the stance are reviewed only this often, in turns. */
const TARGET_TURNS = 4;
const STANCE_TURNS = 10;
/** Less fear than this changes nothing. */
const FAINT_FEAR = 0.02;
/** A frightened tank makes for a point this many px behind a mate, which draws its pursuer past the mate's gun. */
const SHELTER_DEPTH = 250;
/** A tank with less energy than this leaves the front to any mate that is so much fitter, and keeps so far off. */
const WOUNDED_BELOW = 50;
const FITTER_BY = 15;
const WOUNDED_RANGE = 500;
const WOUNDED_WARINESS = 4;
/** Even the wounded hold their ground against an enemy with less menace than this. */
const HARMLESS = 0.4;

/** Turns a plan and feelings into a target and a stance for the tactics. With feelings at rest, only the plan is left. */
export class MoodEffects {
  readonly #fighter: Fighter;
  readonly #marks: Marks;
  readonly #footing: Footing;
  /** Each mate's fear of an enemy, as last reported. */
  readonly #pleas = new Map<string, Feeling>();
  #target: Contact | undefined;
  #targetDueAt = 0;
  #stanceDueAt = 0;
  #manner: Engagement | 'flight' | undefined;

  constructor(fighter: Fighter, marks: Marks) {
    this.#fighter = fighter;
    this.#marks = marks;
    this.#footing = new Footing(fighter);
  }

  /** Notes whom a mate fears most, if anyone. */
  hear(mate: string, fear: Feeling | null): void {
    if (fear === null) this.#pleas.delete(mate);
    else this.#pleas.set(mate, fear);
  }

  /** Keeps clear of a mate from now on, and heeds none of its pleas. */
  shun(mate: string): void {
    this.#pleas.delete(mate);
    this.#footing.outcasts.push(mate);
  }

  /** The handiest enemy, where the plan, anger and a dear mate's fear each make one seem nearer. */
  target(planned: string | null | undefined): Contact | undefined {
    const { mind, settings, tactics } = this.#fighter;
    const { situation } = tactics;
    if (this.#target?.alive && situation.time < this.#targetDueAt) return this.#target;
    this.#targetDueAt = situation.time + TARGET_TURNS;
    this.#target = undefined;
    let least = Number.POSITIVE_INFINITY;
    const { enemies } = situation;
    for (let index = 0; index < enemies.length; index++) {
      const enemy = enemies[index] as Contact;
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

  /** Orders one turn of a play, as fear and hope bend it. */
  move(play: Engagement, target: Contact, unhurtTurns: number): void {
    const { mind, settings, tactics } = this.#fighter;
    if (this.#isStanceDue(play)) {
      const edge = 1 - target.energy / (1 + tactics.situation.self.energy);
      const hope = clamp(settings.hopePress * mind.level('hope') * edge, 0, 1);
      const range = this.#rangeOf(play, unhurtTurns);
      if (this.#isWounded() && this.#marks.menaceOf(target.name) >= HARMLESS) {
        this.#takeStance(target, Math.max(range, WOUNDED_RANGE), WOUNDED_WARINESS, this.fear(), hope);
      } else this.#takeStance(target, range, settings.wariness, this.fear(), hope);
      this.#footing.spread = play === 'tactical' ? settings.lapPull : 0;
    }
    tactics.navigator.drive(target);
  }

  /** Orders one turn of flight: the stance of one whose fear is complete. */
  flee(threat: Contact): void {
    const { settings, tactics } = this.#fighter;
    if (this.#isStanceDue('flight')) this.#takeStance(threat, 2 * settings.safeRange, WOUNDED_WARINESS, 1, 0);
    tactics.navigator.drive(threat);
  }

  /** The tank that it fears most, if that one is known to live. */
  mostFeared(): Contact | undefined {
    const name = this.#fighter.mind.strongestObject('fear');
    return name === undefined ? undefined : this.#fighter.tactics.situation.find(name);
  }

  /** Its fears added up, each by its object's menace, so that one that is ganged up on is more afraid than one in a duel. */
  fear(): number {
    const { mind, tactics } = this.#fighter;
    const { enemies } = tactics.situation;
    let fear = mind.value('fear');
    for (let index = 0; index < enemies.length; index++) {
      const { name } = enemies[index] as Contact;
      fear += mind.value('fear', name) * this.#marks.menaceOf(name);
    }
    return Math.min(1, fear);
  }

  #rangeOf(play: Engagement, unhurtTurns: number): number {
    const { safeRange, attackRange, confidenceTurns } = this.#fighter.settings;
    if (play === 'tactical') return (safeRange + attackRange) / 2;
    return play === 'opportunistic' && unhurtTurns >= confidenceTurns ? attackRange : safeRange;
  }

  #isStanceDue(manner: Engagement | 'flight'): boolean {
    const { time } = this.#fighter.tactics.situation;
    if (time < this.#stanceDueAt && manner === this.#manner) return false;
    this.#manner = manner;
    this.#stanceDueAt = time + STANCE_TURNS;
    return true;
  }

  /** It takes no feeling to know one's own energy, so a team without feelings shields its wounded too. */
  #isWounded(): boolean {
    const { self, mates } = this.#fighter.tactics.situation;
    return self.energy < WOUNDED_BELOW && mates.some(({ energy }) => energy > self.energy + FITTER_BY);
  }

  #takeStance(target: Contact, range: number, wariness: number, fear: number, hope: number): void {
    const { settings, tactics } = this.#fighter;
    const { navigator } = tactics;
    const { stance } = navigator;
    const footing = this.#footing;
    const threat = fear < FAINT_FEAR ? undefined : (this.mostFeared() ?? target);
    stance.preferredRange = range * (1 - hope) + settings.fearRange * fear;
    stance.range = SKIRMISHING.range * settings.rangeWeight;
    stance.enemies = SKIRMISHING.enemies * wariness * (1 - hope);
    navigator.anchor = threat && settings.fearFallBack > 0 ? this.#refugeFrom(threat) : null;
    stance.pull = navigator.anchor === null ? SKIRMISHING.pull : settings.fearFallBack * fear;
    footing.threat = threat;
    footing.dread = settings.fearWariness * fear;
    footing.exposure = settings.fearCover * fear;
    navigator.extraRisk = footing.risk;
  }

  /** A point behind the nearest mate, where one held in esteem seems nearer. */
  #refugeFrom(threat: Contact): Point | null {
    const { mind, tactics } = this.#fighter;
    const { self, mates } = tactics.situation;
    if (mates.length === 0) return null;
    const remoteness = (mate: Contact): number => distanceBetween(self, mate) / (2 + mind.value('esteem', mate.name));
    const mate = mates.reduce((best, next) => (remoteness(next) < remoteness(best) ? next : best));
    const share = SHELTER_DEPTH / (1 + distanceBetween(threat, mate));
    return { x: mate.x + share * (mate.x - threat.x), y: mate.y + share * (mate.y - threat.y) };
  }

  /** How much its mates fear `enemy`, each counted by the esteem and gratitude that it has for them. */
  #urgeToHelp(enemy: string): number {
    const { mind, tactics } = this.#fighter;
    const { mates } = tactics.situation;
    let urge = 0;
    for (let index = 0; index < mates.length && this.#pleas.size > 0; index++) {
      const { name } = mates[index] as Contact;
      const plea = this.#pleas.get(name);
      if (plea?.object === enemy)
        urge += plea.value * (toUnit(mind.value('esteem', name)) + mind.value('gratitude', name));
    }
    return urge;
  }
}
