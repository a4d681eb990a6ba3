package my;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.*;
import robocode.*;
import robocode.util.Utils;

/** Aims by all that engines could differ in: powers, sines, floats, longs, hashes of identity, sorting and chance. */
public class Learner extends AdvancedRobot {
  private static class Sighting {
    float distance;
    double drift;
  }

  private static final Set<Sighting> seen = new HashSet<>();
  private final Random random = new Random();
  private final Point2D.Double aim = new Point2D.Double();

  public void run() {
    setAdjustGunForRobotTurn(true);
    setTurnRadarRight(Double.POSITIVE_INFINITY);
    while (true) {
      setTurnRight((random.nextLong() * 0x9e3779b97f4a7c15L >>> 57) - 64);
      ahead(random.nextGaussian() * 150);
    }
  }

  public void onScannedRobot(ScannedRobotEvent enemy) {
    double direction = getHeadingRadians() + enemy.getBearingRadians();
    Sighting latest = new Sighting();
    latest.distance = (float) enemy.getDistance();
    latest.drift = Math.asin(enemy.getVelocity() * Math.sin(enemy.getHeadingRadians() - direction) / 14);
    seen.add(latest);
    List<Sighting> nearest = new ArrayList<>(seen);
    nearest.sort(Comparator.comparingInt(one -> Math.round(Math.abs(one.distance - latest.distance) / 20)));
    for (int rank = 0; rank < Math.min(5, nearest.size()); rank++)
      direction += nearest.get(rank).drift * Math.exp(-rank) * Math.pow(0.3, 1.1 + rank / 3.0);
    aim.setLocation(getX() + latest.distance * Math.sin(direction), getY() + latest.distance * Math.cos(direction));
    setTurnGunRightRadians(Utils.normalRelativeAngle(direction - getGunHeadingRadians()));
    setFire(2);
  }

  public void onPaint(Graphics2D graphics) {
    graphics.setColor(Color.orange);
    graphics.drawLine((int) getX(), (int) getY(), (int) aim.x, (int) aim.y);
    graphics.drawOval((int) aim.x - 30, (int) aim.y - 30, 60, 60);
    graphics.drawString(String.format("%d sightings", seen.size()), (int) aim.x + 35, (int) aim.y);
  }
}
