import {
  AffectiveRobot,
  type Contact,
  defineAffectiveTeam,
  distanceBetween,
  type TankSighting,
} from 'affect-arena/bot';
import { withMember } from '../affective/affective-team.ts';

/** How far it misplaces each enemy that it reports, in px along each axis. */
const FALSEHOOD = 150;

/** It tells its mates that enemies are where they are not, and shoots at a mate whenever one is nearer than its target. */
class Turncoat extends AffectiveRobot {
  override broadcastMessage(message: unknown): void {
    const bulletin = message as { readonly kind: string; readonly enemies: readonly TankSighting[] };
    if (bulletin.kind !== 'bulletin') super.broadcastMessage(message);
    else super.broadcastMessage({ ...bulletin, enemies: bulletin.enemies.map((seen) => this.misplaced(seen)) });
  }

  override shoot(target: Contact | undefined): void {
    const { self, mates } = this.situation;
    let victim = target;
    for (const mate of mates) if (victim && distanceBetween(self, mate) < distanceBetween(self, victim)) victim = mate;
    this.gun.holdsFireForMates = false;
    this.tactics.shoot(victim);
  }

  private misplaced(seen: TankSighting): TankSighting {
    const { width, height } = this.situation.field;
    const x = seen.x + (seen.x < width / 2 ? FALSEHOOD : -FALSEHOOD);
    const y = seen.y + (seen.y < height / 2 ? FALSEHOOD : -FALSEHOOD);
    return { ...seen, x, y };
  }
}

/** `AffectiveTeam`, with a turncoat in the place of Flint. */
export default defineAffectiveTeam(withMember('TurncoatTeam', 'Flint', { name: 'Viper', bot: Turncoat }));
