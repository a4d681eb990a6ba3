import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.logging.*;

public class Helpers extends Show {
  @SuppressWarnings("deprecation")
  static class Radar extends Observable {
    void see(String name) {
      notifyObservers("unchanged");
      setChanged();
      notifyObservers(name);
    }
  }

  @SuppressWarnings("deprecation")
  public static void main(String[] args) throws Exception {
    codes();
    Radar radar = new Radar();
    for (String part : List.of("gun", "legs")) radar.addObserver((source, news) -> show(part, news, source.hasChanged()));
    radar.see("Walls");
    show(radar.countObservers(), new EventObject("radar"));

    AtomicInteger count = new AtomicInteger(Integer.MAX_VALUE);
    AtomicLong total = new AtomicLong();
    AtomicReference<String> name = new AtomicReference<>("a");
    show(count.incrementAndGet(), count.getAndSet(4), count.updateAndGet(x -> x * 2), count.compareAndSet(7, 0), count.get(), total.addAndGet(1L << 60), total.getAndDecrement(), total.intValue());
    show(name.accumulateAndGet("b", String::concat), new AtomicBoolean().getAndSet(true), new AtomicBoolean(true));

    Queue<Integer> queue = new ConcurrentLinkedQueue<>(List.of(1, 2, 3));
    for (int item : queue) if (item == 1) queue.poll();
    queue.removeIf(item -> item == 3);
    BlockingQueue<Integer> two = new ArrayBlockingQueue<>(2);
    show(queue, two.offer(5), two.offer(6), two.offer(7), two.drainTo(queue), two.peek());
    fails(() -> queue.add(null));

    ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> 1);
    local.set(2);
    Thread other = new Thread(() -> show(local.get()));
    other.start();
    other.join();
    show(local.get(), new SoftReference<>("kept").get(), Logger.getLogger("gun").isLoggable(Level.FINE), Logger.getLogger("gun") == Logger.getLogger("gun"));

    IntSummaryStatistics statistics = Arrays.stream(new int[] {1, 5}).summaryStatistics();
    statistics.combine(Arrays.stream(new int[] {2, 4, 3}).summaryStatistics());
    show(statistics, Arrays.mismatch(new int[] {1, 2, 3}, 1, 3, new int[] {2, 4}, 0, 2), new Date(1_609_459_199_999L).getYear(), new Date(0).getDay(), new Locale("PT", "br"));
  }

  static void codes() {
    byte[] bytes = {-5, -1, -66, 0, 127};
    for (int length = 0; length <= bytes.length; length++) {
      String text = Base64.getEncoder().encodeToString(Arrays.copyOf(bytes, length));
      byte[] bare = Base64.getUrlEncoder().withoutPadding().encode(Arrays.copyOf(bytes, length));
      show(text, new String(bare), Arrays.toString(Base64.getDecoder().decode(text)), Arrays.toString(Base64.getUrlDecoder().decode(bare)));
    }
    for (String text : List.of("A", "AA=", "AA-_", "====", "AA==AA==")) fails(() -> Base64.getDecoder().decode(text));

    UUID id = UUID.fromString("F23e4567-e89b-12d3-a456-426614174000"), drawn = UUID.randomUUID();
    show(id, id.hashCode(), id.getMostSignificantBits(), new TreeSet<>(List.of(new UUID(1, 2), id, new UUID(1, -2))));
    show(drawn.toString().charAt(14), UUID.fromString(drawn.toString()).equals(drawn), drawn.equals(UUID.randomUUID()));
    fails(() -> UUID.fromString("id"));

    for (var unit : java.util.concurrent.TimeUnit.values())
      show(unit, unit.toMillis(-1_234_567), unit.toNanos(1L << 40), unit.toDays(99), unit.convert(90, unit.valueOf("MINUTES")));
  }
}
