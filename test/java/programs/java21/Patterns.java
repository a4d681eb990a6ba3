public class Patterns extends Show {
  sealed interface Shape permits Circle, Box, Unit {}
  record Circle(double radius) implements Shape {}
  record Box(Shape inside, int count) implements Shape {}
  enum Unit implements Shape { DOT, DASH }

  static String of(Shape shape) {
    return switch (shape) {
      case Circle(double radius) when radius > 1 -> "large";
      case Circle circle -> "small " + circle;
      case Box(Circle(var radius), int count) -> count + " of " + radius;
      case Box(Shape other, int count) -> "box of " + of(other);
      case Unit.DOT -> "dot";
      case Unit.DASH -> "dash";
    };
  }

  static String any(Object value) {
    return switch (value) {
      case null -> "null";
      case String text when text.isEmpty() -> "empty";
      case CharSequence text -> "text";
      case int[] numbers -> "ints";
      case Integer number -> switch (number) { case 1 -> "one"; case Integer other when other > 5 -> "many"; default -> "some"; };
      case Unit unit -> switch (unit) { case DOT -> "."; case Unit other -> "-"; };
      default -> "other";
    };
  }

  public static void main(String[] args) {
    show(of(new Circle(2)), of(new Circle(1)), of(new Box(new Circle(3), 2)), of(new Box(Unit.DASH, 1)), of(Unit.DOT));
    show(any(null), any(""), any("a"), any(new int[0]), any(1), any(3), any(9), any(Unit.DOT), any(Unit.DASH), any(1.5));
    fails(() -> of(null));
    show(Math.clamp(5L, 1, 3), Math.clamp(0.5, 1.0, 3.0));
  }
}
