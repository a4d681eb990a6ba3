public class Lambdas extends Show {
  interface Change<A, B> {
    B apply(A value);
    default <C> Change<A, C> then(Change<B, C> next) { return value -> next.apply(apply(value)); }
  }
  interface Mixer { double mix(int a, long b, double c, boolean d); }
  interface Maker<T> { T make(); }
  interface Test { boolean holds(char letter); }
  interface Marker {}
  interface OfText extends Change<String, String> { String apply(String text); }

  final String prefix;
  Lambdas() { this("> "); }
  Lambdas(String prefix) { this.prefix = prefix; }
  String quoted(String text) { return prefix + text; }
  Maker<String> captured(long big, double small) { return () -> prefix + big + small; }
  static double wide(double a, double b, Object c, Boolean d) { return d ? a + b + (Double) c : 0; }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] args) {
    Change<String, Integer> length = String::length;
    Change<Integer, Double> root = Math::sqrt;
    Change<Integer, int[]> arrays = int[]::new;
    Change<String, Lambdas> named = Lambdas::new;
    Maker<Lambdas> plain = Lambdas::new;
    Change<String, String> bound = plain.make()::quoted;
    Change<char[], String> text = String::new;
    Mixer mixer = Lambdas::wide;
    Test digit = Character::isDigit;
    show(length.then(root).apply("four"), arrays.apply(3).length, named.apply("# ").quoted("x"), bound.apply("y"), text.apply(new char[] {'o', 'k'}));
    show(mixer.mix(1, 1L << 40, 0.5, true), mixer.mix(1, 2, 3, false), digit.holds('1'), digit.holds('a'), plain.make().captured(1L << 55, 0.25).make());
    Runnable marked = (Runnable & Marker & java.io.Serializable) () -> show("ran");
    marked.run();
    show(marked instanceof Marker, marked instanceof java.io.Serializable, length instanceof Marker);
    Runnable dropping = "value"::length;
    dropping.run();
    Change<String, String> bridged = (OfText) value -> value + "!";
    show(bridged.apply("hey"));
    fails(() -> ((Change) length).apply(5));
    fails(() -> root.apply(null));
    char letter = 'c'; float third = 1f / 3; byte small = -3; Object nothing = null;
    show("" + letter + third + small + nothing + true + 1e21 + 12L + '\u0001' + "\u0002" + letter + (letter + 1) + (1 > 2));
  }
}
