import type { Appraisal } from '../../affect/appraisal.ts';
import type { Mind } from '../../affect/mind.ts';
import { writeReadings } from '../../affect/readings.ts';
import type { Robot } from '../../api/index.ts';
import type { Plan } from '../politics/ballot.ts';
import type { AffectiveSettings } from '../settings.ts';

/** The readings that, with its fear, say how near a tank is to panic. */
export const PANIC_READINGS = Object.freeze({ stress: 'panic/stress', at: 'panic/at', release: 'panic/release' });

/** What the arena reads from an affective tank. */
interface DisplayedTank extends Pick<Robot, 'setReading' | 'setDebugProperty' | 'announce'> {
  readonly mind: Mind;
  readonly settings: AffectiveSettings;
  getLeader(): string | null;
  getVerdict(): Plan | null;
  getPlan(): Plan | null;
  isPanicking(): boolean;
}

/** Keeps a note well within its size. */
const MOST_CHANGES = 50;
/** Readings are recorded in thousandths, and a change that they cannot show needs no reason. */
const STEPS = 1000;

/** Shows a watched tank's mind, its plans and the reason for each change of feeling. */
export class MindDisplay {
  readonly #tank: DisplayedTank;
  #changes: Appraisal[] = [];

  constructor(tank: DisplayedTank) {
    this.#tank = tank;
  }

  felt(appraisals: readonly Appraisal[]): void {
    for (const appraisal of appraisals) {
      const before = Math.round(appraisal.before * STEPS) / STEPS;
      const after = Math.round(appraisal.after * STEPS) / STEPS;
      if (before !== after && this.#changes.length < MOST_CHANGES) this.#changes.push({ ...appraisal, before, after });
    }
  }

  endTurn(target: string | undefined): void {
    const tank = this.#tank;
    const feeling = tank.mind.strongestFeeling();
    tank.setReading(PANIC_READINGS.stress, tank.mind.stress);
    tank.setReading(PANIC_READINGS.at, tank.settings.panicAt);
    tank.setReading(PANIC_READINGS.release, tank.settings.panicRelease);
    writeReadings(tank.mind, (key, value) => tank.setReading(key, value));
    tank.setDebugProperty('leader', tank.getLeader());
    tank.setDebugProperty('target', target);
    tank.setDebugProperty('verdict', tank.getVerdict()?.target);
    tank.setDebugProperty('engagement', tank.getPlan()?.engagement);
    tank.setDebugProperty('panic', tank.isPanicking() ? 'yes' : null);
    tank.setDebugProperty('feeling', feeling?.gauge);
    tank.setDebugProperty('feeling about', feeling?.object);
    if (this.#changes.length === 0) return;
    tank.announce({ kind: 'felt', changes: this.#changes });
    this.#changes = [];
  }
}
