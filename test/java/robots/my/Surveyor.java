package my;

import java.awt.geom.*;
import robocode.*;

/** Asks many questions of fresh curved shapes in every turn, as one that plans its radar or its path might. */
public class Surveyor extends AdvancedRobot {
  public void run() {
    while (true) {
      int met = 0;
      for (int start = 0; start < 360; start++) {
        Arc2D sweep = new Arc2D.Double(0, 0, 400, 400, start + 0.5, 45, Arc2D.PIE);
        if (sweep.intersects(380, 199.9, 36, 0.2)) met++;
        if (new Path2D.Double(sweep).contains(300, 200)) met++;
      }
      execute();
      for (int radius = 200; radius < 500; radius += 50) {
        Area wave = new Area(new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
        wave.intersect(new Area(new Rectangle2D.Double(330, -18, 36, 36)));
        if (!wave.isEmpty()) met++;
      }
      if (getTime() == 61) out.println("met " + met);
      execute();
    }
  }
}
