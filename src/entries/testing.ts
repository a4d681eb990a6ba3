export type { SentMessage } from '../testing/observer.ts';
export { placeBot } from '../testing/place-bot.ts';
export type { PlacedBot, TankOrders, TankState } from '../testing/placed-bot.ts';
export type { OtherTank, Placement, Situation, TankChanges } from '../testing/situation.ts';
