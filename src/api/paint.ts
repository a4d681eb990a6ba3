import { randomStream } from '../core/random.ts';
import type { Cockpit } from './cockpit.ts';
import { describeThrown } from './fault.ts';
import { Handlers } from './handlers.ts';
import { type BotCode, placesOf, withPlace } from './robot-class.ts';
import { withSpareRandom } from './running.ts';

/**
 * Calls `onPaint` outside the event queue, with spare random numbers and orders that are thrown away, so that a battle
 * is the same watched or not. For that reason an error here is printed, and is no fault.
 */
export function paint(bot: Handlers, cockpit: Cockpit, code: BotCode): void {
  if (bot.onPaint === Handlers.prototype.onPaint) return;
  const { percept, output, onSlip } = cockpit;
  const restoreOrders = cockpit.setDraftAside();
  cockpit.onSlip = null;
  try {
    withSpareRandom(randomStream('paint', percept.world.time), () => bot.onPaint(output.pen));
  } catch (thrown) {
    if (cockpit.foul !== null) throw thrown;
    cockpit.context.listener.log?.(withPlace(placesOf(code, thrown), `onPaint threw ${describeThrown(thrown)}`));
  } finally {
    cockpit.onSlip = onSlip;
    restoreOrders();
  }
}
