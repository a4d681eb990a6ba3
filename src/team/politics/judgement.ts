import type { Mind } from '../../affect/mind.ts';
import { clamp } from '../../core/maths.ts';
import type { Situation } from '../../tactics/index.ts';
import { balanceOfEnergy } from '../feeling/happenings.ts';
import { type Engagement, mapEngagements, scoreEngagements } from './ballot.ts';

/** What a total lead in energy adds to closing in, and takes from keeping away. */
const ODDS = 0.2;
/** Nobody can surround an enemy alone, and a duel is best fought from afar. */
const LONELINESS = 0.3;
/** What full ease adds to the play in hand, and full stress takes from it. */
const MOMENTUM = 0.2;

/**
 * Our scores for the plays. The paper's formulas give a tank's temperament a say, and the state of the round adds to
 * them. Its mood speaks only of the `last` play: a good run is a reason to keep it, and a bad one to try another.
 */
export function scorePlays(
  mind: Mind,
  situation: Situation,
  fear: number,
  last: Engagement | null,
): Record<Engagement, number> {
  const scores = scoreEngagements(mind, situation.self.energy, mind.baseline, fear);
  const lead = ODDS * (balanceOfEnergy(situation) ?? 0);
  const alone = situation.mates.length === 0 ? LONELINESS : 0;
  const circumstances = { defensive: alone - lead, opportunistic: lead, tactical: -alone };
  return mapEngagements((play) => {
    const run = play === last ? MOMENTUM * (mind.ease - mind.stress) : 0;
    return clamp(scores[play] + circumstances[play] + run, 0, 1);
  });
}
