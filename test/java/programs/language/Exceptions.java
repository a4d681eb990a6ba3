public class Exceptions extends Show {
  static class Mine extends Exception {
    final int code;
    Mine(int code, Throwable cause) { super("mine", cause); this.code = code; }
    public String getMessage() { return super.getMessage() + " " + code; }
  }
  record Resource(String name) implements AutoCloseable {
    public void close() { show("closing", name); throw new IllegalStateException(name); }
  }
  int field;
  void take(int value) {}
  static int said(int value) { show("evaluated", value); return value; }

  @SuppressWarnings("finally")
  static int overruled() {
    try { throw new Error(); } finally { return 2; }
  }

  static int kept() {
    int value = 1;
    try { return value; } finally { value = 5; }
  }

  public static void main(String[] args) {
    Exceptions nobody = null;
    int[] none = null, two = {1, 2};
    Object[] texts = new String[1];
    String text = null;
    Object anything = null;
    int zero = args.length;
    fails(() -> show(nobody.field));
    fails(() -> nobody.field = said(1));
    fails(() -> nobody.take(said(2)));
    fails(() -> show(none.length));
    fails(() -> show(none[0]));
    fails(() -> none[said(3)] = said(4));
    fails(() -> show(text.length()));
    fails(() -> show(text.equals("a")));
    fails(() -> show(anything.hashCode()));
    fails(() -> { throw null; });
    fails(() -> { synchronized (anything) {} });
    fails(() -> { int unboxed = (Integer) anything; });
    fails(() -> show(two[2]));
    fails(() -> two[-1] = said(5));
    fails(() -> show(texts[1]));
    fails(() -> texts[0] = 1);
    fails(() -> texts[0] = "fits");
    fails(() -> show((Integer) texts[0]));
    fails(() -> show((Integer[]) texts));
    fails(() -> show((Runnable) (Object) two));
    fails(() -> show(new int[zero - 1]));
    fails(() -> show(new int[0][zero - 1]));
    fails(() -> show(1 / zero));
    fails(() -> show(1 % zero));
    fails(() -> show(1L / zero));
    fails(() -> show(1L % zero));
    fails(() -> new Exceptions().clone());
    try { two[5]++; } catch (IndexOutOfBoundsException thrown) { show(thrown); }
    try { show(1 / zero); } catch (ArithmeticException | NullPointerException thrown) { show(thrown); }
    try { throw new Mine(3, new RuntimeException(new Error("deep"))); } catch (Mine thrown) { show(thrown, thrown.getCause(), thrown.getCause().getCause().getMessage()); }
    try (Resource a = new Resource("a"); Resource b = new Resource("b")) { throw new Mine(4, null); }
    catch (Exception thrown) { show(thrown, thrown.getSuppressed().length, thrown.getSuppressed()[0]); }
    finally { show("finally"); }
    show(overruled(), kept());
    int caught = 0;
    for (int index = -2; index < 5; index++) {
      try { if (two[index] == 2) continue; } catch (RuntimeException thrown) { caught++; } finally { caught += 10; }
    }
    show(caught);
    java.awt.Point nowhere = null;
    try { caught = nowhere.x; } catch (NullPointerException thrown) { show("no field", caught); }
    try { nowhere.translate(caught++, 0); } catch (Exception thrown) { show("no method", caught); }
    assert zero > 5 : "assertions are off";
  }
}
