import type { Letter } from '../rules/controller.ts';
import { EventRecord, MESSAGE } from '../rules/events.ts';
import type { Tank } from './tank.ts';
import { gather, type World } from './world.ts';

/** Delivers the messages that living team members sent last turn. */
export function postMessages(world: World): void {
  let senders: Tank[] | null = null;
  const { movers } = world;
  for (let place = 0; place < movers.length; place++) {
    const tank = movers[place] as Tank;
    if (tank.letters !== null && tank.alive && tank.side.isTeam) senders = gather(senders, tank);
  }
  if (senders === null) return;
  world.chance.shuffle(senders);
  for (const sender of senders) {
    for (const letter of sender.letters as Letter[]) deliver(sender, letter);
    sender.letters = null;
  }
}

function deliver(sender: Tank, { to, message }: Letter): void {
  const delivery = { sender: sender.name, message };
  for (const mate of sender.side.tanks) {
    const isAddressed = to === null ? mate !== sender : mate.name.startsWith(to) || mate.seat.className.startsWith(to);
    if (isAddressed && mate.alive && mate.seat.chassis.radio) mate.mailbox.add(new EventRecord(MESSAGE, delivery));
  }
}
