import java.awt.*;
import java.awt.geom.*;
import java.util.Random;

public class Shapes extends Show {
  static String near(double... values) {
    StringBuilder text = new StringBuilder();
    for (double value : values) text.append(Math.round(value * 1e4)).append(',');
    return text.toString();
  }

  static String trace(PathIterator steps) {
    StringBuilder text = new StringBuilder("rule " + steps.getWindingRule());
    for (; !steps.isDone(); steps.next()) {
      double[] points = new double[6];
      text.append(' ').append(steps.currentSegment(points)).append(':').append(near(points));
    }
    return text.toString();
  }

  static void probe(Shape shape) {
    Random random = new Random(4);
    StringBuilder answers = new StringBuilder();
    for (int step = 0; step < 150; step++) {
      double x = random.nextDouble() * 100, y = random.nextDouble() * 80;
      Rectangle2D box = new Rectangle2D.Double(x, y, random.nextDouble() * 9, random.nextDouble() * 9);
      answers.append((shape.contains(x, y) ? 1 : 0) + (shape.intersects(box) ? 2 : 0) + (shape.contains(box) ? 4 : 0));
    }
    Rectangle2D bounds = shape.getBounds2D();
    // JDK 17 and 21 give a path's bounds in different classes, and the Javadoc names neither.
    show(answers, shape.getBounds(), shape instanceof Path2D ? "" : bounds.getClass(), near(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight()));
    show(trace(shape.getPathIterator(AffineTransform.getRotateInstance(0.5, 3, 4))));
    show(trace(shape.getPathIterator(null, 2)));
  }

  public static void main(String[] args) throws Exception {
    Point2D.Double point = new Point2D.Double(1.5, -2);
    Point2D small = new Point2D.Float(0.1f, 3), whole = new Point();
    whole.setLocation(point);
    show(point, small, whole, point.distance(small), point.distanceSq(1, 1), point.hashCode(), whole.hashCode(), point.clone().equals(point), Point2D.distance(0, 0, 3, 4));

    Path2D path = new GeneralPath(Path2D.WIND_EVEN_ODD);
    fails(() -> path.lineTo(1, 1));
    path.moveTo(5, 5);
    path.quadTo(60, 10, 90, 70);
    path.curveTo(60, 60, 40, 30, 5, 70);
    path.closePath();
    path.append(new Rectangle(10, 20, 15, 15), false);
    Polygon polygon = new Polygon(new int[] {0, 90, 20}, new int[] {0, 40, 70}, 3);
    polygon.addPoint(40, 30);
    polygon.translate(2, 3);
    Shape[] shapes = {
      new Rectangle2D.Double(10.5, 10, 60, 40), new Rectangle2D.Float(0.1f, 3, 50, 50), new Rectangle(5, 6, 70, 30),
      new RoundRectangle2D.Double(5, 5, 80, 60, 50, 40), new Ellipse2D.Double(5, 5, 80, 60), new Ellipse2D.Float(5, 5, 40, 60),
      new Arc2D.Double(5, 5, 80, 60, 30, 200, Arc2D.PIE), new Arc2D.Float(5, 5, 80, 60, 10, -130, Arc2D.CHORD),
      new Line2D.Double(3, 4, 90, 70), path, polygon, AffineTransform.getShearInstance(0.1, 0).createTransformedShape(polygon),
    };
    for (Shape shape : shapes) probe(shape);
    for (int index = 0; index < 6; index++) show(shapes[index].hashCode(), shapes[index].equals(((RectangularShape) shapes[index]).clone()));
    show(shapes[0], shapes[1], path.getCurrentPoint(), polygon.npoints, polygon.contains(2, 3));

    // Whole numbers make many cases lie on a border.
    Random random = new Random(2);
    Rectangle2D box = new Rectangle2D.Double(2, 2, 3, 2);
    RoundRectangle2D round = new RoundRectangle2D.Double(1, 1, 5, 5, 2, 2);
    for (int step = 0; step < 60; step++) {
      Line2D line = new Line2D.Double(random.nextInt(7), random.nextInt(7), random.nextInt(7), random.nextInt(7));
      Line2D other = new Line2D.Float(new Point(random.nextInt(7), random.nextInt(7)), new Point(3, 3));
      Point2D at = other.getP1();
      show(line.intersectsLine(other), box.intersectsLine(line), line.relativeCCW(at), near(line.ptSegDist(at), line.ptLineDistSq(at)), box.contains(at), box.outcode(at), round.contains(at));
    }
    show(box.createIntersection(new Rectangle(4, 0, 9, 3)), box.createUnion(new Rectangle(4, 0, 9, 3)), box.getCenterX(), box.getMaxY());
    box.add(point);
    Rectangle rectangle = new Rectangle(new Point(1, 2), new Dimension(3, 4));
    rectangle.grow(1, 2);
    show(box, rectangle, rectangle.intersection(new Rectangle(9, 9)), rectangle.getSize(), rectangle.getSize().hashCode());
    box.setFrameFromCenter(1, 1, 4, -3);
    Arc2D arc = new Arc2D.Double();
    arc.setArcByCenter(10, 10, 5, 0, 90, Arc2D.OPEN);
    arc.setAngles(0, 0, 20, 5);
    show(box, near(arc.getAngleStart(), arc.getAngleExtent(), arc.getEndPoint().getX()), arc.containsAngle(-10), arc.containsAngle(90));

    AffineTransform transform = AffineTransform.getTranslateInstance(3, 4);
    transform.rotate(Math.PI / 2);
    transform.scale(2, 4);
    show(transform.toString().replace("-0.0", "0.0"), transform.transform(point, null), transform.createInverse(), transform.inverseTransform(small, null), transform.getDeterminant());
    transform.preConcatenate(AffineTransform.getQuadrantRotateInstance(3, 1, 1));
    double[] points = {1, 2, 3, 4};
    transform.transform(points, 0, points, 0, 2);
    show(near(points), transform.deltaTransform(point, null), transform.isIdentity());
    fails(() -> AffineTransform.getScaleInstance(0, 1).invert());
  }
}
