import { Bullet } from '../api/bullet.ts';
import type { DataFolder } from '../api/data-folder.ts';
import type { Fault } from '../api/fault.ts';
import { codeOfClass, type RobotClass } from '../api/robot-class.ts';
import { RobotController } from '../api/robot-controller.ts';
import type { Note, TankContext } from '../api/tank-context.ts';
import { InputError } from '../core/input-error.ts';
import type { Tank } from '../engine/tank.ts';
import type { Controller, Intent } from '../rules/controller.ts';

/** A message that a bot sent. */
export interface SentMessage {
  readonly turn: number;
  /** The name given to `sendMessage`, or null for a broadcast. */
  readonly to: string | null;
  readonly message: unknown;
}

/** Drives a tank with the real controller, and keeps what its robot does. */
export class Observer implements Controller {
  robot: InstanceType<RobotClass> | undefined;
  readonly shots: Bullet[] = [];
  readonly messages: SentMessage[] = [];
  readonly notes: Note[] = [];
  readonly printed: string[] = [];
  readonly faults: Fault[] = [];
  readonly data: DataFolder;
  private readonly controller: RobotController;
  /** The robot goes on writing its orders in the intent that it last gave. */
  private last: { readonly intent: Intent | null; readonly content: string } | undefined;

  constructor(
    Bot: RobotClass,
    context: TankContext,
    private readonly onRoundStart: (tank: Tank) => void,
  ) {
    this.data = context.data;
    const listener = {
      watching: true,
      fault: (fault: Fault) => this.faults.push(fault),
      note: (note: Note) => this.notes.push(note),
      log: (text: string) => this.printed.push(text),
    };
    const code = { ...codeOfClass(Bot), createRobot: () => (this.robot = new Bot()) };
    this.controller = new RobotController(code, { ...context, listener });
  }

  act(tank: Tank): Intent | null {
    const turn = tank.world.time;
    if (turn === 0) this.onRoundStart(tank);
    const intent = this.controller.act(tank);
    for (const letter of intent?.letters ?? []) this.messages.push({ turn, ...letter });
    if (intent?.shot) this.shots.push(new Bullet(intent.shot.bullet));
    this.last = { intent, content: contentOf(intent) };
    return intent;
  }

  /** Orders that a robot gives between turns, because a test has called its method, would be lost without a word. */
  refuseStrayOrders(): void {
    if (this.last === undefined || contentOf(this.last.intent) === this.last.content) return;
    throw new InputError(
      'A robot gave orders between turns, where they do not count. Instead of calling its handler, write bot.hand(event).step().',
    );
  }
}

function contentOf(intent: Intent | null): string {
  return intent === null
    ? ''
    : [...Object.values(intent.orders), intent.shot?.bullet.id, intent.letters?.length].join();
}
