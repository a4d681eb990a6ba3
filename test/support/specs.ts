import { join } from 'node:path';
import { compileBot } from '../../src/node/entrants/compile.ts';
import { checkedSettings } from '../../src/spec/settings.ts';
import { BEHAVIOR_VERSION } from '../../src/spec/spec.ts';
import { scratchFolder } from './cli.ts';
import { botRunning } from './sandbox.ts';

/** The bundle of a bot whose `run` is `body`. */
export const bundleRunning = (body) => compileBot(join(scratchFolder({ 'bot.ts': botRunning(body) }), 'bot.ts'));

/** The arguments of an executor's `play`, for one round between bundles and bundled names. */
export function battleOf(entrants, settings = {}) {
  const contestants = entrants.map((one) => (typeof one === 'string' ? { bundled: one } : { hash: one.hash }));
  const spec = {
    behaviorVersion: BEHAVIOR_VERSION,
    contestants,
    settings: checkedSettings({ rounds: 1, seed: 1, ...settings }),
  };
  return [spec, entrants.filter((one) => typeof one !== 'string')];
}
