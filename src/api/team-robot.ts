import { AdvancedRobot } from './advanced-robot.ts';
import { MessageEvent } from './battle-events.ts';
import { queuedEvents } from './delivery.ts';
import { runningCockpit } from './running.ts';
import { aName } from './slips.ts';
import type { Reaction } from './turns.ts';

/** An advanced robot that can talk to its teammates. Messages are plain data, and arrive in the next turn. */
export class TeamRobot extends AdvancedRobot {
  readonly #cockpit = runningCockpit('radio');

  /** Called for each message from a teammate. Priority 75. */
  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  onMessageReceived(event: MessageEvent): Reaction {}

  /** Sends a copy of `message` to all living teammates. */
  broadcastMessage(message: unknown): void {
    this.#cockpit.send(null, message);
  }

  /** Sends a copy of `message` to each living member whose name or class name starts with `name`, even yourself. */
  sendMessage(name: string, message: unknown): void {
    this.#cockpit.send(aName('sendMessage', name), message);
  }

  /** The names of the other members, dead or alive, or null if you are not in a team. */
  getTeammates(): string[] | null {
    const { roster, name } = this.#cockpit.context;
    return roster?.filter((member) => member !== name) ?? null;
  }

  /** The names of all members in the team's order, yours included. Alone, it is just yours. */
  getRoster(): string[] {
    const { roster, name } = this.#cockpit.context;
    return roster === null ? [name] : [...roster];
  }

  /** Whether `name` is in your team. Your own name is. */
  isTeammate(name: string): boolean {
    const { context } = this.#cockpit;
    return aName('isTeammate', name) === context.name || (context.roster?.includes(name) ?? false);
  }

  /** The waiting events of the class `MessageEvent`. */
  getMessageEvents(): MessageEvent[] {
    return queuedEvents(this.#cockpit, MessageEvent);
  }
}

/** A team robot with no radar and 20 more energy. Robocode: `extends TeamRobot implements Droid`. */
export class Droid extends TeamRobot {}
