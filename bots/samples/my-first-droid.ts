import { atan2, Droid, type MessageEvent, type Turns, toDegrees, Utils } from 'affect-arena/bot';

/** What MyFirstLeader sends. Messages are plain data, so a `kind` tells them apart. */
type Order =
  | { kind: 'enemy'; x: number; y: number }
  | { kind: 'colors'; body: string; gun: string; radar: string; bullet: string; scan: string };

/** A gun of MyFirstTeam: has no radar, and fires at each point it is sent. Shows receiving messages. */
export default class MyFirstDroid extends Droid {
  override run(): void {
    this.out.println('Waiting for orders.');
  }

  override *onMessageReceived(event: MessageEvent): Turns {
    const order = event.getMessage() as Order | null;

    if (order?.kind === 'enemy') {
      const direction = toDegrees(atan2(order.x - this.getX(), order.y - this.getY()));
      yield* this.turnGunRight(Utils.normalRelativeAngleDegrees(direction - this.getGunHeading()));
      yield* this.fire(3);
    } else if (order?.kind === 'colors') {
      this.setColors(order.body, order.gun, order.radar, order.bullet, order.scan);
    }
  }
}
