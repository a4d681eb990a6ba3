import { unusedBankCaveat } from '../phrase-file.ts';
import type { Scenario } from '../scenario.ts';
import { Conversation, INTENTS } from './conversation.ts';
import { metricsOf } from './metrics.ts';
import { parameters } from './parameters.ts';
import { SECONDS_PER_LINE, sceneOf } from './scene.ts';

export const dialogue: Scenario<typeof parameters> = {
  name: 'dialogue',
  about: 'two characters argue, as rudely as their anger, fear, personality and standing make them',
  source: 'Campano & Sabouret 2009',
  parameters,
  stepsPerSecond: 1 / SECONDS_PER_LINE,
  start(values, seed) {
    const conversation = new Conversation(values, seed);
    return {
      step: () => conversation.step(),
      frame: () => sceneOf(conversation),
      metrics: () => metricsOf(conversation),
    };
  },
  caveat: ({ phrases, topic }) => unusedBankCaveat(phrases, INTENTS[topic]),
};
