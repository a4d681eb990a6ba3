/** Runs each class's `main`, so that one JVM serves all the programs. */
public class RunAll {
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      Class.forName(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      System.out.println("<<next program>>");
    }
  }
}
