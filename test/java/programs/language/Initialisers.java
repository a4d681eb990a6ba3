public class Initialisers extends Show {
  static int said(String text, int value) { show(text); return value; }
  static class Base { static int base = said("Base", 1); static final int CONSTANT = 7; }
  static class Derived extends Base { static int derived = said("Derived", base + 1); static int twice(int x) { return 2 * x; } }
  static class Written { static int value = said("Written", 1); }
  static class Made { static { show("Made"); } Made(int x) {} }
  interface Table { int[] CELLS = {said("Table", 4)}; }
  static class User implements Table { int cell() { return CELLS[0]; } }
  interface Greeter { int[] TIMES = {3}; default int times() { return TIMES[0]; } }
  static class Hen { static int eggs = Egg.hens + 1; }
  static class Egg { static int hens = Hen.eggs + 10; }
  static class Broken { static int value = 1 / said("Broken", 0); }

  public static void main(String[] args) {
    show(Base.CONSTANT, new Derived[1].length, Derived.class.getName());
    show(Derived.base);
    show(Derived.twice(said("argument", 2)), Derived.derived);
    Written.value = said("value", 5);
    show(Written.value);
    new Made(said("after Made", 0));
    User user = new User();
    show("made a user");
    show(user.cell(), Hen.eggs, Egg.hens, new Greeter() {}.times());
    fails(() -> show(Broken.value));
    fails(() -> show(Broken.value));
  }
}
