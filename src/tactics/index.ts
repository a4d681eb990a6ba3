export { type Aim, type AimedShot, circularAim, headOnAim, linearAim } from './aim.ts';
export { Contact, type Motion, type TankSighting } from './contact.ts';
export { Crossfire } from './crossfire.ts';
export { wayTo } from './detour.ts';
export { Dispatcher } from './dispatcher.ts';
export { Driver, type Ring } from './driver.ts';
export {
  type Cover,
  canStand,
  directionTo,
  distanceBetween,
  distanceToWall,
  type FieldSize,
  isInSight,
  type Point,
} from './geometry.ts';
export { Ghost, type Pose } from './ghost.ts';
export { Gun } from './gun.ts';
export { type DetectedShot, EnemyWave, type Hazard, KnownBullet } from './hazards.ts';
export { LearningAim } from './learning-aim.ts';
export { type FiredShot, isMateInLine, type LineOfFire } from './line-of-fire.ts';
export { Lookout } from './lookout.ts';
export { Navigator } from './navigator.ts';
export { boldPower, choosePower, type PowerRule } from './power.ts';
export { Radar } from './radar.ts';
export { crowdingRisk, exposureRisk, nearestEnemyRisk, type Risk } from './risk.ts';
export { restoreLearning, saveLearning } from './saved-learning.ts';
export { isSituationReport, Situation, type SituationReport } from './situation.ts';
export { SKIRMISHING, type Stance } from './stance.ts';
export { Surfing } from './surfing.ts';
export { TacticalRobot } from './tactical-robot.ts';
export { Tactics } from './tactics.ts';
export { bestTarget, targetCost } from './target.ts';
