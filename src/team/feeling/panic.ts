import type { Mind } from '../../affect/mind.ts';
import { thresholdHolds } from '../../affect/threshold.ts';
import type { AffectiveSettings } from '../settings.ts';

/** The mean of fear and stress: it takes both a fright and a bad run to bring panic. */
export function alarmLevel(mind: Mind): number {
  return (mind.level('fear') + mind.stress) / 2;
}

/** Whether a tank is in panic now, given whether it was a turn ago. */
export function panics(mind: Mind, wasPanicking: boolean, settings: AffectiveSettings): boolean {
  return thresholdHolds({ at: settings.panicAt, release: settings.panicRelease }, alarmLevel(mind), wasPanicking);
}
