/**
 * Robocode's API as Java sees it. Both the classes that robots run against and the stubs that `javac` compiles against
 * are made from this. A member calls the member of our API that has its name, or the name after `=`. Two names are
 * special: `nothing` does nothing, and `this` gives the object. `waits` marks a call that takes turns. Whatever
 * `handwritten.ts` has is used instead.
 */
export const DESCRIPTION = `
package robocode.robotinterfaces.peer
interface IBasicRobotPeer
  String getName(); long getTime(); double getEnergy(); double getX(); double getY(); double getVelocity()
  double getBodyHeading(); double getGunHeading(); double getRadarHeading(); double getGunHeat()
  double getBattleFieldWidth(); double getBattleFieldHeight(); int getOthers(); int getNumSentries()
  int getNumRounds(); int getRoundNum(); int getSentryBorderSize(); double getGunCoolingRate()
  double getDistanceRemaining(); double getBodyTurnRemaining(); double getGunTurnRemaining(); double getRadarTurnRemaining()
  waits void execute() = doNothing; waits void move(double) = ahead; waits void turnBody(double); waits void turnGun(double)
  waits Bullet fire(double) = fireBullet; Bullet setFire(double); waits void rescan() = scan
  void setBodyColor(Color); void setGunColor(Color); void setRadarColor(Color); void setBulletColor(Color); void setScanColor(Color)
  void getCall() = nothing; void setCall() = nothing; Graphics2D getGraphics(); void setDebugProperty(String, String)
interface IStandardRobotPeer extends IBasicRobotPeer
  waits void stop(boolean); waits void resume(); waits void turnRadar(double)
  void setAdjustGunForBodyTurn(boolean) = setAdjustGunForRobotTurn; void setAdjustRadarForGunTurn(boolean)
  void setAdjustRadarForBodyTurn(boolean) = setAdjustRadarForRobotTurn
interface IAdvancedRobotPeer extends IStandardRobotPeer
  boolean isAdjustGunForBodyTurn() = isAdjustGunForRobotTurn; boolean isAdjustRadarForGunTurn()
  boolean isAdjustRadarForBodyTurn() = isAdjustRadarForRobotTurn
  void setStop(boolean); void setResume(); void setMove(double) = setAhead; void setTurnBody(double) = setTurnRightRadians
  void setTurnGun(double) = setTurnGunRightRadians; void setTurnRadar(double) = setTurnRadarRightRadians
  void setMaxTurnRate(double); void setMaxVelocity(double)
  ${eventControls('List')}
interface ITeamRobotPeer extends IAdvancedRobotPeer
  ${radio('List')}

package robocode.robotinterfaces
interface IBasicEvents
  ${basicHandlers()}
interface IBasicEvents2 extends IBasicEvents
  void onBattleEnded(BattleEndedEvent) = nothing
interface IBasicEvents3 extends IBasicEvents2
  void onRoundEnded(RoundEndedEvent) = nothing
interface IAdvancedEvents
  void onSkippedTurn(SkippedTurnEvent) = nothing; void onCustomEvent(CustomEvent) = nothing
interface ITeamEvents
  void onMessageReceived(MessageEvent) = nothing
interface IPaintEvents
  void onPaint(Graphics2D) = nothing
interface IInteractiveEvents
  ${inputHandlers()}
interface IBasicRobot
  Runnable getRobotRunnable() = this; IBasicEvents getBasicEventListener() = this
  void setPeer(IBasicRobotPeer) = nothing; void setOut(PrintStream) = nothing
interface IJuniorRobot extends IBasicRobot
interface IAdvancedRobot extends IBasicRobot
  IAdvancedEvents getAdvancedEventListener() = this
interface ITeamRobot extends IAdvancedRobot
  ITeamEvents getTeamEventListener() = this
interface IPaintRobot extends IBasicRobot
  IPaintEvents getPaintEventListener() = this
interface IInteractiveRobot extends IBasicRobot
  IInteractiveEvents getInteractiveEventListener() = this

package robocode
interface Droid
interface BorderSentry
abstract class _RobotBase implements IBasicRobot, Runnable
  PrintStream out; void setPeer(IBasicRobotPeer); void setOut(PrintStream)
  Runnable getRobotRunnable() = this; IBasicEvents getBasicEventListener() = this; void run() = nothing
abstract class _Robot extends _RobotBase
  double getGunCharge(); double getLife() = getEnergy; int getNumBattles() = getNumRounds; int getBattleNum() = getRoundNum
  void setInterruptible(boolean) = nothing
  ${each('Gun Radar Robot', 'String get#ImageName() = nothing; void set#ImageName(String) = nothing')}
class Robot extends _Robot implements IInteractiveRobot, IPaintRobot, IBasicEvents3, IInteractiveEvents, IPaintEvents
  IInteractiveEvents getInteractiveEventListener() = this; IPaintEvents getPaintEventListener() = this
  ${each('ahead back turnLeft turnRight turnGunLeft turnGunRight turnRadarLeft turnRadarRight fire', 'waits void #(double)')}
  waits Bullet fireBullet(double); waits void stop(boolean); ${each('doNothing scan stop resume', 'waits void #()')}
  ${each('X Y Heading GunHeading RadarHeading Velocity Energy GunHeat GunCoolingRate', 'double get#()')}
  ${each('Width Height BattleFieldWidth BattleFieldHeight', 'double get#()')}
  ${each('NumRounds RoundNum Others NumSentries SentryBorderSize', 'int get#()')}; long getTime(); String getName()
  ${each('GunForRobot RadarForRobot RadarForGun', 'void setAdjust#Turn(boolean)')}
  void setColors(Color, Color, Color); void setColors(Color, Color, Color, Color, Color); void setAllColors(Color)
  ${each('Body Gun Radar Bullet Scan', 'void set#Color(Color)')}
  Graphics2D getGraphics(); void setDebugProperty(String, String); void onPaint(Graphics2D) = nothing
  ${basicHandlers()}; void onRoundEnded(RoundEndedEvent) = nothing; void onBattleEnded(BattleEndedEvent) = nothing
  ${inputHandlers()}
class _AdvancedRobot extends Robot
  ${each('Left Right GunLeft GunRight RadarLeft RadarRight', 'void setTurn#Degrees(double) = setTurn#; waits void turn#Degrees(double) = turn#')}
  ${each('Heading GunHeading RadarHeading', 'double get#Degrees() = get#')}
  waits void endTurn() = execute; int getWaitCount() = nothing; int getMaxWaitCount() = nothing
class _AdvancedRadiansRobot extends _AdvancedRobot
  ${each('Left Right GunLeft GunRight RadarLeft RadarRight', 'void setTurn#Radians(double); waits void turn#Radians(double)')}
  ${each('Heading GunHeading RadarHeading TurnRemaining GunTurnRemaining RadarTurnRemaining', 'double get#Radians()')}
class AdvancedRobot extends _AdvancedRadiansRobot implements IAdvancedRobot, IAdvancedEvents
  IAdvancedEvents getAdvancedEventListener() = this; waits void execute()
  ${each('Ahead Back Fire MaxTurnRate MaxVelocity', 'void set#(double)')}; Bullet setFireBullet(double)
  ${each('Left Right GunLeft GunRight RadarLeft RadarRight', 'void setTurn#(double)')}
  void setStop(); void setStop(boolean); void setResume(); ${each('Distance Turn GunTurn RadarTurn', 'double get#Remaining()')}
  ${each('GunForRobot RadarForRobot RadarForGun', 'boolean isAdjust#Turn()')}
  void onSkippedTurn(SkippedTurnEvent) = nothing; void onCustomEvent(CustomEvent) = nothing
  ${eventControls('Vector')}
class TeamRobot extends AdvancedRobot implements ITeamRobot, ITeamEvents
  ITeamEvents getTeamEventListener() = this; void onMessageReceived(MessageEvent) = nothing
  ${radio('Vector')}
class RateControlRobot extends TeamRobot
  void setVelocityRate(double); double getVelocityRate()
  ${each('Turn GunRotation RadarRotation', 'void set#Rate(double); double get#Rate(); void set#RateRadians(double); double get#RateRadians()')}
class JuniorRobot extends _RobotBase implements IJuniorRobot
  ${each('black white red orange yellow green blue purple brown gray', 'static int #')}
  ${each('fieldWidth fieldHeight others energy robotX robotY heading gunHeading gunBearing', 'int #')}; boolean gunReady
  ${each('Distance Angle Bearing Velocity Heading Energy', 'int scanned#')}
  ${each('ByBullet Robot Wall', 'int hit#Angle; int hit#Bearing; void onHit#() = nothing')}; void onScannedRobot() = nothing
  ${each('ahead back turnLeft turnRight turnTo turnGunLeft turnGunRight turnGunTo bearGunTo doNothing', 'waits void #(int)')}
  ${each('AheadLeft AheadRight BackLeft BackRight', 'waits void turn#(int, int)')}
  waits void doNothing(); waits void fire(); waits void fire(double)
  void setColors(int, int, int); void setColors(int, int, int, int, int)

class Rules
  ${each('ACCELERATION DECELERATION MAX_VELOCITY RADAR_SCAN_RADIUS MIN_BULLET_POWER MAX_BULLET_POWER', 'static double #')}
  ${each('MAX GUN RADAR', 'static double #_TURN_RATE; static double #_TURN_RATE_RADIANS')}
  static double ROBOT_HIT_DAMAGE; static double ROBOT_HIT_BONUS
  ${each('TurnRate TurnRateRadians WallHitDamage BulletDamage BulletHitBonus BulletSpeed GunHeat', 'static double get#(double)')}
class Bullet implements Serializable
  new(double, double, double, double, String, String, boolean, int)
  ${each('Heading HeadingRadians Power Velocity X Y', 'double get#()')}
  String getName(); String getVictim(); boolean isActive(); int hashCode(); boolean equals(Object)
class RobotStatus implements Serializable
  ${each('Energy X Y Velocity DistanceRemaining GunHeat', 'double get#()')}
  ${each('Heading GunHeading RadarHeading TurnRemaining GunTurnRemaining RadarTurnRemaining', 'double get#(); double get#Radians()')}
  ${each('Others NumSentries NumRounds RoundNum', 'int get#()')}; long getTime()
class BattleResults implements Serializable, Comparable<BattleResults>
  new(String, int, double, double, double, double, double, double, double, int, int, int); String getTeamLeaderName()
  ${each('Rank Score Survival LastSurvivorBonus BulletDamage BulletDamageBonus RamDamage RamDamageBonus', 'int get#()')}
  int getFirsts(); int getSeconds(); int getThirds(); int compareTo(BattleResults)

abstract class Condition
  int priority; String name; new(); new(String); new(String, int); abstract boolean test(); void cleanup()
  String getName(); void setName(String); int getPriority(); void setPriority(int)
${['Move', 'Turn', 'GunTurn', 'RadarTurn']
  .map(
    (part) =>
      `class ${part}CompleteCondition extends Condition\n  new(AdvancedRobot); new(AdvancedRobot, int); boolean test()`,
  )
  .join('\n')}

abstract class Event implements Serializable, Comparable<Event>
  new(); long getTime(); void setTime(long); int getPriority(); void setPriority(int); int compareTo(Event)
class ScannedRobotEvent extends Event
  new(); new(String, double, double, double, double, double); new(String, double, double, double, double, double, boolean)
  String getName(); String getRobotName() = getName; double getEnergy(); boolean isSentryRobot()
  double getLife() = getEnergy; double getRobotLife() = getEnergy
  ${each('Bearing BearingRadians Distance Heading HeadingRadians Velocity', 'double get#(); double getRobot#() = get#')}
  ${each('Bearing Heading', 'double getRobot#Degrees() = get#')}
class HitByBulletEvent extends Event
  new(double, Bullet); Bullet getBullet(); String getName(); double getHeadingDegrees() = getHeading
  ${each('Bearing BearingRadians Heading HeadingRadians Power Velocity', 'double get#()')}
class HitRobotEvent extends Event
  new(String, double, double, boolean); String getName(); String getRobotName() = getName; double getEnergy()
  double getBearing(); double getBearingRadians(); double getBearingDegrees() = getBearing; boolean isMyFault()
class HitWallEvent extends Event
  new(double); double getBearing(); double getBearingRadians(); double getBearingDegrees() = getBearing
class BulletHitEvent extends Event
  new(String, double, Bullet); Bullet getBullet(); String getName(); String getRobotName() = getName
  double getEnergy(); double getLife() = getEnergy; double getRobotLife() = getEnergy
class BulletHitBulletEvent extends Event
  new(Bullet, Bullet); Bullet getBullet(); Bullet getHitBullet()
class BulletMissedEvent extends Event
  new(Bullet); Bullet getBullet()
class RobotDeathEvent extends Event
  new(String); String getName(); String getRobotName() = getName
class DeathEvent extends Event
  new()
class WinEvent extends Event
  new()
class StatusEvent extends Event
  new(RobotStatus); RobotStatus getStatus()
class CustomEvent extends Event
  new(Condition); new(Condition, int); Condition getCondition()
class MessageEvent extends Event
  new(String, Serializable); String getSender(); Serializable getMessage()
class SkippedTurnEvent extends Event
  new(long); long getSkippedTurn()
class RoundEndedEvent extends Event
  new(int, int, int); int getRound(); int getTurns(); int getTotalTurns()
class BattleEndedEvent extends Event
  new(boolean, BattleResults); boolean isAborted(); BattleResults getResults()
class PaintEvent extends Event

class RobocodeFileOutputStream extends java.io.OutputStream
  ${each('File String String,boolean', 'new(#) throws IOException')}; String getName(); void write(int) throws IOException
class RobocodeFileWriter extends java.io.OutputStreamWriter
  ${each('File String String,boolean', 'new(#) throws IOException')}

package robocode.util
class Utils
  static double NEAR_DELTA; static boolean isNear(double, double); static Random getRandom()
  ${each('Absolute Relative NearAbsolute', 'static double normal#Angle(double); static double normal#AngleDegrees(double)')}
  static String angleToApproximateDirection(double)

package robocode.exception
${['Aborted', 'Death', 'Disabled', 'Robot', 'Win'].map((name) => `class ${name}Exception extends Error\n  new(); new(String)`).join('\n')}
class EventInterruptedException extends Error
`;

/** `members` for each of `names`, which stands for `#`. */
function each(names: string, members: string): string {
  return names.replace(/\S+/g, (name) => `${members.replaceAll('#', name)};`);
}

function basicHandlers(): string {
  const events =
    'Status BulletHit BulletHitBullet BulletMissed Death HitByBullet HitRobot HitWall ScannedRobot RobotDeath Win';
  return each(events, 'void on#(#Event) = nothing');
}

function inputHandlers(): string {
  const keys = each('Pressed Released Typed', 'void onKey#(java.awt.event.KeyEvent) = nothing');
  const mouse = each(
    'Clicked Entered Exited Pressed Released Moved Dragged',
    'void onMouse#(java.awt.event.MouseEvent) = nothing',
  );
  return `${keys} ${mouse} void onMouseWheelMoved(java.awt.event.MouseWheelEvent) = nothing`;
}

function eventControls(list: string): string {
  const events = 'Status BulletHit BulletHitBullet BulletMissed HitByBullet HitRobot HitWall RobotDeath ScannedRobot';
  return `waits void waitFor(Condition); void addCustomEvent(Condition); void removeCustomEvent(Condition)
  void setInterruptible(boolean); void setEventPriority(String, int); int getEventPriority(String); void clearAllEvents()
  ${list}<Event> getAllEvents(); ${each(events, `${list}<#Event> get#Events()`)}
  File getDataDirectory(); File getDataFile(String); long getDataQuotaAvailable()`;
}

function radio(list: string): string {
  return `String[] getTeammates(); boolean isTeammate(String); ${list}<MessageEvent> getMessageEvents()
  void broadcastMessage(Serializable) throws IOException; void sendMessage(String, Serializable) throws IOException`;
}
