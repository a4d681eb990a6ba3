import { type AdvancedRobot, type Bullet, type BulletHitEvent, type HitRobotEvent, TeamRobot } from '../api/index.ts';
import { hypot } from '../core/maths.ts';
import { bulletDamage, bulletHitBonus, MAX_BULLET_POWER, MIN_BULLET_POWER } from '../rules/bullets.ts';
import { isNear, NEAR_DELTA } from '../rules/nearness.ts';
import { DECELERATION, HALF_TANK_SIZE, ROBOT_HIT_DAMAGE, TANK_SIZE, wallDamage, ZAP } from '../rules/tanks.ts';
import type { Contact, TankSighting } from './contact.ts';
import { distanceBetween, distanceToWall } from './geometry.ts';
import type { Habits } from './habits.ts';
import { type DetectedShot, EnemyWave, type Hazard, KnownBullet } from './hazards.ts';
import { aimsOf } from './lessons.ts';
import type { FiredShot } from './line-of-fire.ts';
import type { Situation } from './situation.ts';
import { Trail } from './trail.ts';

/** Between sightings further apart than this, a shot cannot be placed well enough to dodge it. */
const LONGEST_GAP = 12;
/** What is assumed of a gun before it has hit: it fires straight at the tank, or leads it. */
const HEAD_ON_WEIGHT = 1;
const LINEAR_WEIGHT = 0.4;
/** A bullet belongs to a wave if it is within this many px of it. */
const MATCHING_SLACK = 70;
/** A mate's bullet that passes further off than this many px is not worth following. */
const OUT_OF_REACH = 230;
/** What has gone by is forgotten when the lists are read, or after this many turns. */
const SWEEPING_TURNS = 16;

/** The bullets in flight: enemies' shots, told by the energy they cost, and those that mates report. */
export class Crossfire {
  /** The shooter's last sighting before the newest shot that has been found. */
  lastShotAfter: TankSighting | null = null;
  /** The bullets and waves found since the last `update`, which makes them the `latest`. */
  private arrivals: Hazard[] = [];
  private latest: Hazard[] = [];
  private readonly habits: Habits;
  private readonly enemyWaves: EnemyWave[] = [];
  private readonly mateBullets: KnownBullet[] = [];
  private readonly trail = new Trail();
  private sweptAt = 0;
  /** Energy that each enemy is known to have gained since it was last seen, and the turn of the first gain. */
  private readonly gains = new Map<Contact, { energy: number; readonly time: number }>();

  constructor(
    private readonly robot: AdvancedRobot,
    private readonly situation: Situation,
  ) {
    this.habits = aimsOf(robot);
    situation.listen((contact, previous) => this.detectShot(contact, previous));
  }

  /** Enemies' shots that have not yet passed this tank, in the order they were found. */
  get waves(): readonly EnemyWave[] {
    this.sweep();
    return this.enemyWaves;
  }

  /** Mates' bullets that have not yet passed this tank, and could come near it. */
  get bullets(): readonly KnownBullet[] {
    this.sweep();
    return this.mateBullets;
  }

  /** The waves and bullets that were found in this turn. */
  get news(): readonly Hazard[] {
    return this.latest;
  }

  /** Notes how the tank moves. Call it once a turn, after the situation's `update`. */
  update(): void {
    const { self, time } = this.situation;
    this.trail.extend(self, time);
    if (this.arrivals.length + this.latest.length > 0) {
      this.latest = this.arrivals;
      this.arrivals = [];
    }
    if (time - this.sweptAt >= SWEEPING_TURNS) this.sweep();
  }

  /** Takes in a bullet that a mate has fired. */
  addBullet(shot: FiredShot): void {
    const { self } = this.situation;
    const bullet = new KnownBullet(shot);
    if (bullet.distanceTo(self.x, self.y) < OUT_OF_REACH) {
      this.mateBullets.push(bullet);
      this.arrivals.push(bullet);
    }
  }

  /** Forgets a mate's bullet that has hit something. */
  removeBullet(id: number): void {
    const index = this.mateBullets.findIndex((bullet) => bullet.id === id);
    if (index >= 0) this.mateBullets.splice(index, 1);
  }

  /** Call from `onBulletHit`, so that the damage is not taken for a shot. */
  onBulletHit(event: BulletHitEvent): void {
    this.credit(this.situation.find(event.getName()), -bulletDamage(event.getBullet().getPower()));
  }

  /** Call from `onHitRobot`, so that the damage is not taken for a shot. */
  onHitRobot(event: HitRobotEvent): void {
    this.credit(this.situation.find(event.getName()), -ROBOT_HIT_DAMAGE);
  }

  /** Learns how an enemy aims from a bullet of its that has hit this tank, or one of this tank's bullets. */
  onEnemyBullet(bullet: Bullet): void {
    if (this.robot instanceof TeamRobot && this.robot.isTeammate(bullet.getName())) return;
    const shooter = this.situation.find(bullet.getName());
    const wave = this.waveOf(bullet, shooter);
    if (bullet.getVictim() !== null) this.credit(shooter ?? wave?.shooter, bulletHitBonus(bullet.getPower()));
    if (!wave) return;
    this.enemyWaves.splice(this.enemyWaves.indexOf(wave), 1);
    const factor = wave.factorOf(bullet.getX(), bullet.getY());
    if (Math.abs(factor) < 1.2) this.habits.learn(wave.shooter.name, wave, factor);
  }

  /** `shooter` is unknown when enemies' names are hidden. */
  private waveOf(bullet: Bullet, shooter: Contact | undefined): EnemyWave | undefined {
    let best: EnemyWave | undefined;
    let least = MATCHING_SLACK;
    for (const wave of this.waves) {
      if ((shooter && wave.shooter !== shooter) || Math.abs(wave.speed - bullet.getVelocity()) > 0.5) continue;
      const flown = hypot(bullet.getX() - wave.x, bullet.getY() - wave.y);
      const error = Math.abs(flown - wave.radius(this.situation.time - 1));
      if (error >= least) continue;
      least = error;
      best = wave;
    }
    return best;
  }

  private credit(tank: Contact | undefined, energy: number): void {
    if (!tank || tank.seen.time >= this.situation.time) return;
    const gain = this.gains.get(tank);
    if (gain) gain.energy += energy;
    else this.gains.set(tank, { energy, time: this.situation.time });
  }

  /** A mate's sighting arrives late, and may be from before the gain. */
  private takeGain(tank: Contact): number {
    const gain = this.gains.size > 0 ? this.gains.get(tank) : undefined;
    if (!gain || gain.time > tank.seen.time) return 0;
    this.gains.delete(tank);
    return gain.energy;
  }

  private detectShot(shooter: Contact, previous: TankSighting): void {
    const { seen } = shooter;
    const { self, field } = this.situation;
    const gain = this.takeGain(shooter);
    const gap = seen.time - previous.time;
    if (gap > LONGEST_GAP || (seen.energy === previous.energy && gain === 0) || shooter.isMate) return;

    const crashed =
      seen.velocity === 0 &&
      Math.abs(previous.velocity) > DECELERATION &&
      distanceToWall(seen.x, seen.y, field) < HALF_TANK_SIZE + 1;
    const isZapping = isNear(self.energy - this.robot.getEnergy(), ZAP);
    const otherLosses = (crashed ? wallDamage(previous.velocity) : 0) + (isZapping ? gap * ZAP : 0);
    const power = previous.energy + gain - otherLosses - seen.energy;
    if (power < MIN_BULLET_POWER - NEAR_DELTA || power > MAX_BULLET_POWER + NEAR_DELTA) return;

    // The shot was ordered on one of the turns from the earlier sighting to just before the later. Take the middle.
    const wait = Math.floor((gap - 1) / 2);
    const x = previous.x + ((seen.x - previous.x) * wait) / gap;
    const y = previous.y + ((seen.y - previous.y) * wait) / gap;
    this.lastShotAfter = previous;
    this.addWave(shooter, { x, y, time: previous.time + wait, power });
  }

  private addWave(shooter: Contact, shot: DetectedShot): void {
    const { self, mates, field } = this.situation;
    // Tanks mostly shoot at what is near them.
    const distance = distanceBetween(shooter, self);
    let rivals = 0;
    for (let index = 0; index < mates.length; index++) {
      const nearness = distance / Math.max(distanceBetween(shooter, mates[index] as Contact), 1);
      rivals += nearness * nearness;
    }

    // A bullet leaves before the gun turns, so it was aimed on the turn before it was ordered.
    const wave = new EnemyWave(shooter, shot, this.trail.at(shot.time - 1) ?? self, field);
    wave.intent = 1 / (1 + rivals);
    wave.odds.add(0, HEAD_ON_WEIGHT);
    wave.odds.add(wave.linearFactor, LINEAR_WEIGHT);
    this.habits.recall(shooter.name, wave, wave.odds);
    this.enemyWaves.push(wave);
    this.arrivals.push(wave);
  }

  private sweep(): void {
    const { self, time } = this.situation;
    if (time === this.sweptAt) return;
    this.sweptAt = time;
    dropPassed(this.enemyWaves, self, time);
    dropPassed(this.mateBullets, self, time);
  }
}

function dropPassed(hazards: Hazard[], self: Contact, time: number): void {
  let kept = 0;
  for (let index = 0; index < hazards.length; index++) {
    const hazard = hazards[index] as Hazard;
    const flown = (time - hazard.time - 1) * hazard.speed;
    if (flown < hypot(self.x - hazard.x, self.y - hazard.y) + TANK_SIZE) hazards[kept++] = hazard;
  }
  while (hazards.length > kept) hazards.pop();
}
