package my;

import java.awt.Color;
import java.awt.Graphics2D;
import robocode.*;
import robocode.util.Utils;

/** Plays as the `Hunter` of robots.test.ts does. */
public class Hunter extends AdvancedRobot {
  private static int scans;
  private final Bullet[] fired = new Bullet[1000];
  private int shots;

  public void run() {
    setColors(Color.red, new Color(0, 128, 0), null);
    setAdjustGunForRobotTurn(true);
    addCustomEvent(new Condition("weak") {
      public boolean test() { return getLife() < 90; }
    });
    try {
      while (true) patrol();
    } finally {
      out.println(getName() + " ends round " + getRoundNum() + " after " + scans + " scans");
    }
  }

  private void patrol() {
    setTurnRadarRightRadians(Double.POSITIVE_INFINITY);
    setTurnRight(90 * Math.random());
    ahead(120);
    setTurnGunLeftDegrees(10);
    waitFor(new GunTurnCompleteCondition(this));
  }

  public void onScannedRobot(ScannedRobotEvent enemy) {
    scans++;
    setTurnGunRightRadians(Utils.normalRelativeAngle(getHeadingRadians() + enemy.getBearingRadians() - getGunHeadingRadians()));
    Bullet bullet = setFireBullet(Rules.MAX_BULLET_POWER);
    if (bullet != null) fired[shots++] = bullet;
  }

  public void onBulletHit(BulletHitEvent hit) {
    boolean isKnown = false;
    for (Bullet bullet : fired) isKnown |= bullet == hit.getBullet();
    out.println("hit " + hit.getName() + " " + isKnown);
  }

  public void onHitWall(HitWallEvent wall) {
    setInterruptible(true);
    back(50);
  }

  public void onCustomEvent(CustomEvent event) {
    out.println(event.getCondition().getName() + " at " + event.getTime());
    removeCustomEvent(event.getCondition());
  }

  public void onPaint(Graphics2D graphics) {
    graphics.setColor(new Color(1f, 0f, 0f, 0.5f));
    graphics.translate(10, 20);
    graphics.drawLine(0, 0, 5, 5);
    graphics.drawString("here", 1, 2);
  }
}
