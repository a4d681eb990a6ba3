import type { Family } from '../scenario.ts';
import { crowdReproduction } from './reproduction.ts';
import { crowdScenario } from './scenario.ts';

/** Crowds with personality, after Knob et al. (2018). */
export const crowdFamily: Family = { scenarios: [crowdScenario], reproductions: [crowdReproduction] };
