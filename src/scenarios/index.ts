import { crossroad } from './crossroad/crossroad.ts';
import { duel } from './crossroad/duel-scenario.ts';
import { crowdScenario } from './crowd/scenario.ts';
import { dialogue } from './dialogue/index.ts';
import { dogWorlds } from './dogs/index.ts';
import type { Scenario } from './scenario.ts';

/** Every scenario, in the order that lists show them. */
export const scenarios: readonly Scenario[] = [crossroad, duel, dialogue, crowdScenario, ...dogWorlds];
