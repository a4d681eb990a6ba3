import { defineTeam, type Stance, type Turns } from 'affect-arena/bot';
import { Skirmisher } from '../strong/skirmishers.ts';

const ROUNDS_PER_STYLE = 3;

/** They brawl at point-blank range, then snipe from afar, then fight as the `Skirmishers` do. */
const STYLES: readonly Partial<Stance>[] = [
  { preferredRange: 60, range: 2, enemies: 0, headOn: 0 },
  { preferredRange: 600, range: 0.6, enemies: 2 },
  {},
];

class Shifter extends Skirmisher {
  override *run(): Turns {
    const style = STYLES[Math.floor(this.getRoundNum() / ROUNDS_PER_STYLE) % STYLES.length];
    Object.assign(this.tactics.navigator.stance, style);
    yield* super.run();
  }
}

/** Five Skirmishers that change their style every three rounds. */
export default defineTeam({ name: 'Shifters', members: Array.from({ length: 5 }, () => ({ bot: Shifter })) });
