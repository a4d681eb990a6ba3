public class Reflection extends Show {
  static class Gun {
    static { show("initialised"); }
    final double power;
    Gun() { this(1, "plain"); }
    Gun(double power, String name) { this.power = 10 / (int) power; }
  }
  static abstract class Plan implements Runnable {}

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
    show(java.lang.reflect.Array.newInstance(Gun.class, 2).getClass(), new Object() {}.getClass().getSimpleName().isEmpty());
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
