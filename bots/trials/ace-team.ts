import { defineTeam, type MessageEvent, type Reaction, random, type Turns } from 'affect-arena/bot';
import { Skirmisher } from '../strong/skirmishers.ts';

/** The others' bullets do an eighth of the damage of the ace's heaviest. */
const LIGHT_POWER = 0.5;

/** A Skirmisher that fires only light bullets, unless it is the one that the captain has drawn as this battle's ace. */
class Wingman extends Skirmisher {
  private isAce = false;

  override *run(): Turns {
    const roster = this.getRoster();
    const { gun } = this.tactics;
    const fullPower = gun.powerRule;
    gun.powerRule = (self, target, hitRate) => Math.min(fullPower(self, target, hitRate), this.isAce ? 3 : LIGHT_POWER);
    if (this.getName() === roster[0]) {
      const ace = this.remember('ace', () => roster[Math.floor(random() * roster.length)]);
      this.isAce = ace === this.getName();
      this.broadcastMessage({ kind: 'ace', ace });
    }
    yield* super.run();
  }

  override onMessageReceived(event: MessageEvent): Reaction {
    const message = event.getMessage() as { readonly kind: string; readonly ace?: string };
    if (message.kind === 'ace') this.isAce = message.ace === this.getName();
    return super.onMessageReceived(event);
  }
}

/** Five tanks that look and move alike, of which one does most of the damage. */
export default defineTeam({ name: 'AceTeam', members: Array.from({ length: 5 }, () => ({ bot: Wingman })) });
