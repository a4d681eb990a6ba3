import java.lang.reflect.*;
import java.util.Arrays;

public class Reflection extends Show {
  static class Gun {
    static { show("initialised"); }
    final double power;
    Gun() { this(1, "plain"); }
    Gun(double power, String name) { this.power = 10 / (int) power; }
  }
  static abstract class Plan implements Runnable {}
  public static class Genes {
    public static long count = 1;
    public final int fixed = Integer.parseInt("1");
    public boolean isOn;
    private float reach = 2;
    public String name(int times, boolean isLoud) { return "a".repeat(times) + isLoud; }
    static double twice(double value) { return 2 * value; }
  }
  public static class Mutant extends Genes {
    public String name(int times, boolean isLoud) { return super.name(times, !isLoud); }
  }

  static void members() throws Exception {
    Genes genes = new Mutant();
    Field reach = Genes.class.getDeclaredField("reach"), isOn = Mutant.class.getField("isOn");
    reach.set(genes, 3);
    isOn.setBoolean(genes, true);
    Genes.class.getField("count").setLong(null, 1L << 60);
    show(genes.reach, reach.getDouble(genes), isOn.get(genes), genes.isOn, Genes.count, reach.getType(), Modifier.isPrivate(reach.getModifiers()));
    show(Arrays.stream(Genes.class.getDeclaredFields()).map(Field::getName).toList(), Mutant.class.getFields().length, Mutant.class.getDeclaredMethods().length, Gun.class.getConstructors().length);
    fails(() -> reach.set(genes, 1.0));
    fails(() -> reach.get("other"));
    fails(() -> Genes.class.getField("fixed").set(genes, 2));
    fails(() -> Genes.class.getField("reach"));
    Method name = Genes.class.getMethod("name", int.class, boolean.class);
    show(name.invoke(genes, 2, true), Genes.class.getDeclaredMethod("twice", double.class).invoke(null, 4), name.getReturnType(), name.getParameterCount());
    fails(() -> name.invoke(genes, -1, true));
    fails(() -> name.invoke(genes, 1));
    fails(() -> Genes.class.getMethod("twice", double.class));
    Object grid = Array.newInstance(double.class, 2, 3);
    Array.setInt(Array.get(grid, 1), 2, 7);
    show(Arrays.deepToString((Object[]) grid), Array.getLength(grid), grid.getClass().getTypeName());
  }

  @SuppressWarnings("deprecation")
  public static void main(String[] args) throws Exception {
    show(Gun.class.getName(), Gun.class.getSimpleName(), Gun.class.getSuperclass(), Plan.class.getInterfaces()[0], Runnable.class.isAssignableFrom(Plan.class), Gun.class.isInstance("a"));
    Class<?> found = Class.forName("Reflection$Gun");
    show(((Gun) found.newInstance()).power, Gun.class.getDeclaredConstructor(double.class, String.class).newInstance(2.0, "x").power, Class.forName("[[Ljava.lang.String;"));
    fails(() -> Class.forName("no.Such"));
    fails(() -> Plan.class.newInstance());
    fails(() -> Gun.class.getDeclaredConstructor(int.class));
    fails(() -> Gun.class.getDeclaredConstructor(double.class, String.class).newInstance(0.0, ""));
    fails(() -> String.class.cast(1));
    show(Array.newInstance(Gun.class, 2).getClass(), new Object() {}.getClass().getSimpleName().isEmpty());
    members();
    Thread worker = new Thread(() -> {
      try { Thread.sleep(60_000); } catch (InterruptedException thrown) { show("woken in", Thread.currentThread().getName()); }
    }, "worker");
    worker.start();
    show(worker.isAlive());
    worker.interrupt();
    worker.join();
    show(worker.getName(), worker.isAlive());
    fails(worker::start);
    long start = System.nanoTime();
    while (System.nanoTime() - start < 1_000_000) Thread.yield();
    show("a wait on the clock ends");
  }
}
