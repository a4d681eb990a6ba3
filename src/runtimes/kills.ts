import { Robot } from '../api/robot.ts';
import type { TankContext } from '../api/tank-context.ts';
import { type Controller, forfeiture } from '../rules/controller.ts';
import type { BotBundle } from '../spec/spec.ts';
import { manifestOf } from './bundled.ts';
import { ALLOWANCE_MB, type Kill } from './guard.ts';
import { type Manifest, renamed } from './runtime.ts';

export const KILL_FAULTS = {
  memory: {
    kind: 'memory',
    cause: `Took too much memory, over ${ALLOWANCE_MB} MB`,
    cure: 'Keep less: drop old data, and make smaller arrays.',
  },
  stuck: {
    kind: 'hang',
    cause: 'A built-in never returned',
    cure: 'Look for a regular expression that backtracks, or a huge array.',
  },
  slow: { kind: 'hang', cause: 'Spent too long in built-ins, turn after turn', cure: 'Sort, copy and search less.' },
} as const;

/** Stands in for a bot that had to be killed: its tank is disabled from the start of every round. */
export function benchedTank({ cause, round = 1, turn = 0 }: Kill, { name, listener }: TankContext): Controller {
  const fault = KILL_FAULTS[cause];
  const message = `${fault.cause}, so it was disabled for the whole battle. ${fault.cure}`;
  listener.fault({ bot: name, kind: fault.kind, round, turn, message });
  return {
    act({ inbox, mailbox, world }) {
      inbox.clear();
      mailbox.clear();
      return world.time === 0 ? forfeiture() : null;
    },
  };
}

class Placeholder extends Robot {}

/** The manifest of a file that could not be read to its end: a lone bot of its name, whose tank will report the fault. */
export function unreadManifest({ file }: BotBundle): Manifest {
  return renamed(manifestOf(Placeholder), file.replace(/(\.team)?\.\w+$/, ''));
}
