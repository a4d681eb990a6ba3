import { crossroadFamily } from './crossroad/index.ts';
import { crowdFamily } from './crowd/index.ts';
import { dialogueFamily } from './dialogue/index.ts';
import { dogsFamily } from './dogs/index.ts';
import type { Family, Reproduction, Scenario } from './scenario.ts';

const families: readonly Family[] = [crossroadFamily, dialogueFamily, crowdFamily, dogsFamily];

/** Every scenario, in the order that lists show them. */
export const scenarios: readonly Scenario[] = families.flatMap((family) => family.scenarios);

export const reproductions: readonly Reproduction[] = families.flatMap((family) => family.reproductions);
