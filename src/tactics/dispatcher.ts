import type { Bullet, TeamRobot } from '../api/index.ts';
import type { Contact, TankSighting } from './contact.ts';
import type { Crossfire } from './crossfire.ts';
import type { FiredShot } from './line-of-fire.ts';
import type { Situation, SituationReport } from './situation.ts';

/** What one tank's `Tactics` tell its mates' since the last time. */
export interface Bulletin extends Omit<SituationReport, 'kind'> {
  readonly kind: 'bulletin';
  /** The bullet that it is firing. */
  readonly shot: FiredShot | null;
  /** The ids of those of its bullets that have hit something. */
  readonly spent: readonly number[];
}

/** Whether a mate's message is a `Bulletin`. Goes by its `kind` alone. */
export function isBulletin(message: unknown): message is Bulletin {
  return (message as Partial<Bulletin> | null | undefined)?.kind === 'bulletin';
}

/** Keeps mates informed: every few turns, and at once when this tank fires or sees an enemy fire. */
export class Dispatcher {
  /** The most turns between bulletins. */
  interval = 6;
  private readonly hasMates: boolean;
  private sightings: TankSighting[] = [];
  private spent: number[] = [];
  private dueAt = 0;

  constructor(
    private readonly robot: TeamRobot,
    private readonly situation: Situation,
    private readonly crossfire: Crossfire,
  ) {
    this.hasMates = robot.getRoster().length > 1;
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
    const shot = lastShot?.time === time ? lastShot : null;
    if (!this.hasMates || (time < this.dueAt && !shot)) return;
    const { sightings: enemies, spent } = this;
    const target = self.target?.name ?? null;
    this.robot.broadcastMessage({
      kind: 'bulletin',
      sender: self.seen,
      target,
      enemies,
      shot,
      spent,
    } satisfies Bulletin);
    this.sightings = [];
    this.spent = [];
    this.dueAt = time + this.interval;
  }

  /** Takes in a mate's bulletin. */
  hear(bulletin: Bulletin): void {
    this.situation.hear(bulletin);
    if (bulletin.shot) this.crossfire.addBullet(bulletin.shot);
    for (const id of bulletin.spent) this.crossfire.removeBullet(id);
  }
}
