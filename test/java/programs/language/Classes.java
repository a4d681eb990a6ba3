public class Classes extends Show {
  interface Named {
    default String name() { return "named " + secret(); }
    private String secret() { return "secretly"; }
    static String none() { return "none"; }
  }
  interface Titled extends Named {
    default String name() { return "Sir " + Named.super.name(); }
  }
  static abstract class Shape implements Named, Comparable<Shape>, Cloneable {
    protected int sides = 1;
    long big; float small; char letter; boolean flag; String text;
    Shape() { show("made", area()); }
    abstract double area();
    Shape copy() throws CloneNotSupportedException { return (Shape) clone(); }
    public int compareTo(Shape other) { return Double.compare(area(), other.area()); }
    private String hidden() { return "shape"; }
    String reveal() { return hidden(); }
    static String kind() { return "static shape"; }
  }
  static class Square extends Shape implements Titled {
    int sides = 4;
    double side = 2;
    double area() { return side * side; }
    Square copy() throws CloneNotSupportedException { return (Square) super.copy(); }
    String hidden() { return "square"; }
    public String toString() { return "square " + sides + " " + super.sides; }
  }
  static class Circle extends Shape {
    double area() { return 3; }
  }
  enum Planet {
    MERCURY(1), VENUS(2) { int weight() { return -super.weight(); } };
    final int mass;
    Planet(int mass) { this.mass = mass; }
    int weight() { return mass * 10; }
  }
  record Point(int x, double y, String label, boolean seen, char mark, long time) {
    Point { if (x < 0) throw new IllegalArgumentException("x"); }
  }
  int count = 3;
  class Inner { int twice() { return count++ * 2; } }

  // Names that mean something in JavaScript.
  static int constructor, __proto__, prototype, yield, $, é;
  int toString(int function) { return function + 1; }
  static String pick(int x) { return "int"; }
  static String pick(long x) { return "long"; }
  static String pick(boolean x) { return "boolean " + x; }
  static String pick(Object x) { return "object"; }
  static String pick(int[] x) { return "ints"; }

  public static void main(String[] args) throws Exception {
    Shape square = new Square(), circle = new Circle();
    show(square, square.sides, ((Square) square).sides, square.big, square.small, (int) square.letter, square.flag, square.text);
    show(square.name(), circle.name(), Named.none(), square.reveal(), Square.kind(), square.compareTo(circle));
    Shape copy = square.copy();
    ((Square) copy).side = 5;
    show(copy.area(), square.area(), copy == square, copy.equals(square), copy.getClass() == square.getClass());
    for (Object value : new Object[] {square, circle, "text", new int[0], new String[0][], null, 1}) {
      show(value instanceof Shape, value instanceof Titled, value instanceof Comparable, value instanceof Cloneable,
          value instanceof java.io.Serializable, value instanceof CharSequence, value instanceof Object[], value instanceof int[],
          value instanceof Comparable[][], value instanceof Number, value instanceof String text && text.length() > 1);
    }
    for (Planet planet : Planet.values()) {
      switch (planet) {
        case MERCURY: show("first");
        default: show(planet, planet.ordinal(), planet.weight(), planet.compareTo(Planet.MERCURY), planet.getDeclaringClass());
      }
    }
    show(Planet.valueOf("VENUS"), Planet.class.getEnumConstants().length);
    fails(() -> Planet.valueOf("PLUTO"));
    Point point = new Point(1, 2.5, "a", true, 'z', 1L << 60);
    show(point, point.hashCode(), point.equals(new Point(1, 2.5, "a", true, 'z', 1L << 60)), point.equals(new Point(1, 2.5, null, true, 'z', 0)), point.equals("a"));
    fails(() -> new Point(-1, 0, "", false, 'a', 0));
    Classes outer = new Classes();
    show(outer.new Inner().twice(), outer.count, outer.toString(1), new Object() { public String toString() { return "anonymous " + outer.count; } });
    constructor = __proto__ = prototype = Classes.yield = $ = é = 2;
    show(constructor + __proto__ + prototype + Classes.yield + $ + é, "*/ \" ' ` ${x} \\ \n \u2028 --> <!-- import('x') \0 \ud83d\ude00".length());
    show(pick(1), pick(1L), pick(1 < 2), pick("x"), pick(new int[0]), pick((Object) new int[0]), pick('c'));
    for (String word : new String[] {"Aa", "BB", "other"}) {
      show(switch (word) { case "Aa" -> 1; case "BB" -> { int two = 2; yield two; } default -> 3; });
    }
    synchronized (outer) { show("""
        a text
          block"""); }
  }
}
