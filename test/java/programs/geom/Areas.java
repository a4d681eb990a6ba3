import java.awt.*;
import java.awt.geom.*;
import java.util.Random;

public class Areas extends Show {
  static Area joined(Shape first, Shape second, int how) {
    Area area = new Area(first), other = new Area(second);
    if (how == 0) area.add(other);
    if (how == 1) area.subtract(other);
    if (how == 2) area.intersect(other);
    if (how == 3) area.exclusiveOr(other);
    return area;
  }

  /** A copy as a path has only the area's outline to go by. */
  static void probe(Area area, double size) {
    Random random = new Random(1);
    Path2D path = new Path2D.Double(area);
    StringBuilder answers = new StringBuilder();
    for (int step = 0; step < 40; step++) {
      double x = random.nextDouble() * size, y = random.nextDouble() * size;
      answers.append((area.contains(x, y) ? 1 : 0) + (path.contains(x, y) ? 2 : 0) + (area.intersects(x, y, 0.3, 0.2) ? 4 : 0));
    }
    show(answers, area.isEmpty());
  }

  public static void main(String[] args) {
    // Whole numbers on a small grid make many edges overlap and many corners meet.
    Random random = new Random(3);
    for (int step = 0; step < 60; step++) {
      Polygon first = new Polygon(), second = new Polygon();
      for (int corner = 0; corner < 3 + step % 4; corner++) {
        first.addPoint(random.nextInt(5), random.nextInt(5));
        second.addPoint(random.nextInt(5), random.nextInt(5));
      }
      probe(joined(first, second, random.nextInt(4)), 4);
    }
    Shape disc = new Ellipse2D.Double(5, 5, 60, 50), box = new Rectangle(30, 20, 50, 20);
    Shape turned = AffineTransform.getRotateInstance(0.3, 40, 40).createTransformedShape(box);
    for (int how = 0; how < 4; how++) probe(joined(disc, turned, how), 80);
    Area overlap = joined(box, new Rectangle(0, 0, 40, 30), 2), ring = joined(box, new Rectangle(35, 25, 5, 5), 1);
    show(overlap.getBounds2D(), overlap.isRectangular(), ring.isRectangular(), ring.isSingular(), joined(box, new Rectangle(80, 20, 5, 20), 0).isRectangular());
    show(joined(turned, turned, 1).isEmpty(), joined(box, new Rectangle(80, 20, 5, 5), 2).isEmpty(), joined(ring, box, 0).equals(new Area(box)), ring.equals(overlap));
    show(ring.createTransformedArea(AffineTransform.getScaleInstance(2, 1)).getBounds(), ring.getBounds(), new Area().getBounds2D());

    QuadCurve2D.Double quad = new QuadCurve2D.Double(0, 0, 30, 80, 70, 10);
    CubicCurve2D cubic = new CubicCurve2D.Float(0.1f, 0, 10, 70, 60, 70, 70, 0), half = new CubicCurve2D.Double();
    quad.ctrlx = 35;
    cubic.subdivide(null, half);
    show(quad.getCtrlPt(), quad.getCtrlX(), quad.getFlatnessSq(), cubic.getP1(), half.getCtrlP2(), half.getCtrlY1(), half.getX2(), cubic.contains(30, 30), quad.contains(30, 60));
    probe(joined(quad, cubic, 3), 70);
  }
}
