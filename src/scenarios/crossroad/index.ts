import type { Family } from '../scenario.ts';
import { crossroad } from './crossroad.ts';
import { duel } from './duel-scenario.ts';
import { reproduction } from './reproduction.ts';

export type { Questionnaire, Respondent } from './study.ts';
export { parseStudy } from './study-file.ts';

/** The junction, and the duels that settle its deadlocks. */
export const crossroadFamily: Family = { scenarios: [crossroad, duel], reproductions: [reproduction] };
