import { AdvancedRobot } from './advanced-robot.ts';

/**
 * An advanced robot that guards the rim of the field and does not compete. It has 400 more energy, cannot drive inland,
 * and hurts only tanks in the border. Robocode: `extends AdvancedRobot implements BorderSentry`.
 */
export class BorderSentry extends AdvancedRobot {
  /** Declare this in a class with another base, such as `TeamRobot`, to make that a sentry. */
  static readonly isBorderSentry: boolean = true;
}
