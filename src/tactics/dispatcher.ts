import type { Bullet, TeamRobot } from '../api/index.ts';
import { vouchFor } from '../api/plain-data.ts';
import { work } from '../core/work.ts';
import type { Contact, TankSighting } from './contact.ts';
import type { Crossfire } from './crossfire.ts';
import { KnownBullet } from './hazards.ts';
import type { FiredShot } from './line-of-fire.ts';
import type { Situation, SituationReport } from './situation.ts';

const COST_PER_PART = 100;

/** What one tank's `Tactics` tell its mates' since the last time. */
export interface Bulletin extends Omit<SituationReport, 'kind'> {
  readonly kind: 'bulletin';
  /** The last bullet that it has fired. */
  readonly shot: FiredShot | null;
  /** The ids of those of its bullets that have hit something. */
  readonly spent: readonly number[];
}

/** Whether a mate's message is a `Bulletin`. Goes by its `kind` alone. */
export function isBulletin(message: unknown): message is Bulletin {
  return (message as Partial<Bulletin> | null | undefined)?.kind === 'bulletin';
}

/** Keeps mates informed: every few turns, and at once when this tank fires near one or sees an enemy fire. */
export class Dispatcher {
  /** The most turns between bulletins. */
  interval = 6;
  private readonly hasMates: boolean;
  private sightings: TankSighting[] = [];
  private spent: number[] = [];
  private dueAt = 0;
  private sentAt = -1;

  constructor(
    private readonly robot: TeamRobot,
    private readonly situation: Situation,
    private readonly crossfire: Crossfire,
  ) {
    this.hasMates = robot.getRoster().length > 1;
  }

  /** Whether it is being asked to `send`, so that mates already hear of all that this tank sees. */
  get isOnAir(): boolean {
    return this.sentAt >= 0 && this.situation.time <= this.sentAt + this.interval;
  }

  /** Notes this tank's own scan of `enemy`. `fired` is the sighting before, if the enemy has fired since that one. */
  saw(enemy: Contact, fired: TankSighting | null): void {
    const { sightings } = this;
    if (!this.hasMates) return;
    let index = sightings.length - 1;
    while (index >= 0 && sightings[index]?.name !== enemy.name) index--;
    sightings[index < 0 ? sightings.length : index] = fired ?? enemy.seen;
    if (!fired) return;
    // With the sightings on both sides of the shot, mates can place it as well as this tank can.
    sightings.push(enemy.seen);
    this.dueAt = 0;
  }

  /** Notes that a bullet of this tank's has hit something. */
  spend(bullet: Bullet): void {
    if (this.hasMates) this.spent.push(bullet.hashCode());
  }

  /** Broadcasts a bulletin if one is due. `lastShot` is the gun's. */
  send(lastShot: FiredShot | null): void {
    const { self, time } = this.situation;
    if (!this.hasMates || (time < this.dueAt && !(lastShot?.time === time && this.passesAMate(lastShot)))) return;
    const shot = lastShot && lastShot.time > this.sentAt ? lastShot : null;
    const { sightings, spent } = this;
    work.done += 4 * COST_PER_PART;
    // Bulletins are most of a team's messages, and a copy made by hand is several times quicker than the general one.
    const bulletin: Bulletin = {
      kind: 'bulletin',
      sender: frozenSighting(self.seen),
      target: self.target ? `${self.target.name}` : null,
      enemies: frozenList(sightings, frozenSighting),
      shot: shot ? frozenShot(shot) : null,
      spent: frozenList(spent, Number),
    };
    this.robot.broadcastMessage(vouchFor(bulletin));
    this.sightings = [];
    if (spent.length > 0) this.spent = [];
    this.sentAt = time;
    this.dueAt = time + this.interval;
  }

  private passesAMate(shot: FiredShot): boolean {
    const bullet = new KnownBullet(shot);
    return this.situation.mates.some(({ x, y }) => bullet.isWithinReach(x, y, 2 * this.interval));
  }

  /** Takes in a mate's bulletin. */
  hear(bulletin: Bulletin): void {
    this.situation.hear(bulletin);
    if (bulletin.shot) this.crossfire.addBullet(bulletin.shot);
    const { spent } = bulletin;
    for (let index = 0; index < spent.length; index++) this.crossfire.removeBullet(spent[index] as number);
  }
}

// A bot can put anything in its own tactics, so each value is made a number or a text on its way out.

function frozenSighting({ name, time, x, y, heading, velocity, energy }: TankSighting): TankSighting {
  return Object.freeze({
    name: `${name}`,
    time: +time,
    x: +x,
    y: +y,
    heading: +heading,
    velocity: +velocity,
    energy: +energy,
  });
}

function frozenShot({ x, y, heading, id, power, time }: FiredShot): FiredShot {
  return Object.freeze({ x: +x, y: +y, heading: +heading, id: +id, power: +power, time: +time });
}

function frozenList<Item>(items: readonly Item[], copy: (item: Item) => Item): readonly Item[] {
  const copies: Item[] = [];
  for (let index = 0; index < items.length; index++) {
    work.done += COST_PER_PART;
    copies.push(copy(items[index] as Item));
  }
  return Object.freeze(copies);
}
