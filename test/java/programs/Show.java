/** For the programs: `import static` is not possible from the default package, so they extend this. */
public class Show {
  public interface Action {
    void run() throws Throwable;
  }

  /** Prints the values on one line. */
  public static void show(Object... values) {
    StringBuilder line = new StringBuilder();
    for (Object value : values) line.append(value).append(' ');
    System.out.println(line);
  }

  /** Prints the class of what `action` throws. Messages differ between JDKs. */
  public static void fails(Action action) {
    try {
      action.run();
      show("nothing thrown");
    } catch (Throwable thrown) {
      show(thrown.getClass().getName());
    }
  }
}
