import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

public class Maps extends Show {
  enum Side { NORTH, EAST { }, SOUTH, WEST }

  static void exercise(Map<String, Integer> map) {
    Random random = new Random(9);
    for (int step = 0; step < 400; step++) {
      String key = "bot" + random.nextInt(90) * 7;
      switch (random.nextInt(8)) {
        case 0, 1 -> map.put(key, step);
        case 2 -> map.remove(key);
        case 3 -> map.merge(key, 1, Integer::sum);
        case 4 -> map.computeIfAbsent(key, String::length);
        case 5 -> map.compute(key, (name, old) -> old == null ? (Integer) 0 : null);
        case 6 -> map.putIfAbsent(key, -1);
        default -> map.get(key);
      }
      if (step % 80 == 30) show(map);
    }
    show(map.hashCode(), map.equals(new HashMap<>(map)), new HashMap<>(map).keySet(), new Hashtable<>(map).keySet());
    map.values().removeIf(value -> value % 2 == 0);
    map.replaceAll((key, value) -> value + 1);
    String first = map.keySet().iterator().next();
    show(map, map.containsValue(2), map.getOrDefault("none", 5), map.replace(first, 8), map.remove(first, 9));
    show(map.entrySet().contains(Map.entry(first, 8)), map.keySet().remove(first), new HashSet<>(map.keySet()));
    fails(() -> { for (String key : map.keySet()) map.put(key + "!", 1); });
    fails(() -> map.put(null, 1));
    fails(() -> map.put("a", null));
    fails(() -> Collections.unmodifiableMap(map).entrySet().iterator().next().setValue(1));
  }

  public static void main(String[] args) {
    overridden();
    exercise(new HashMap<>());
    exercise(new HashMap<>(3, 2f));
    exercise(new LinkedHashMap<>());
    exercise(new LinkedHashMap<>(4, 0.75f, true) {
      protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > 20; }
    });
    exercise(new Hashtable<>());
    exercise(new TreeMap<>());
    exercise(new TreeMap<>(Comparator.reverseOrder()));

    HashSet<Integer> colliding = new HashSet<>();
    Hashtable<Double, Long> table = new Hashtable<>();
    for (int step = 0; step < 11; step++) {
      colliding.add(step * 16);
      table.put(step / 3.0, (long) step);
    }
    show(colliding, colliding.clone(), new LinkedHashSet<>(colliding).clone(), table.clone(), Collections.list(table.keys()), table.elements().nextElement());

    TreeMap<Integer, String> tree = new TreeMap<>(Map.of(10, "a", 20, "b", 30, "c", 40, "d", 50, "e"));
    for (NavigableMap<Integer, String> view : List.of(tree, tree.descendingMap(), tree.subMap(20, false, 50, true), tree.descendingMap().headMap(20, true)))
      for (int key : new int[] {5, 30, 35, 50})
        show(view, view.floorKey(key), view.ceilingEntry(key), view.lowerKey(key), view.higherKey(key), view.firstKey(), view.get(key));
    fails(() -> tree.headMap(30).put(30, "x"));
    fails(() -> tree.subMap(30, 20));
    tree.tailMap(40).clear();
    show(tree.clone(), tree.pollFirstEntry(), tree.descendingKeySet(), tree.lastEntry());
    TreeSet<Integer> set = new TreeSet<>(colliding);
    show(set.headSet(40), set.descendingSet().subSet(100, 20), set.ceiling(17), set.pollLast(), set.last(), new TreeSet<>(set.descendingSet()));
    fails(() -> new TreeSet<>().first());
    fails(() -> new TreeSet<>().add(new Object()));

    EnumMap<Side, Integer> sides = new EnumMap<>(Side.class);
    sides.put(Side.WEST, 1);
    sides.merge(Side.EAST, 2, Integer::sum);
    show(sides, sides.get("x"), sides.clone(), EnumSet.complementOf(EnumSet.of(Side.EAST)), EnumSet.range(Side.EAST, Side.SOUTH), EnumSet.allOf(Side.class));
    Map<Object, Integer> identities = new IdentityHashMap<>();
    identities.put(new ArrayList<>(), 1);
    identities.put(new ArrayList<>(), 2);
    Map<String, Integer> concurrent = new ConcurrentHashMap<>(Map.of("a", 1, "b", 2));
    for (String key : concurrent.keySet()) concurrent.remove(key);
    show(identities.size(), concurrent, Collections.max(sides.entrySet(), Map.Entry.comparingByValue()), new AbstractMap.SimpleEntry<>(1, 2).hashCode());

    Random random = new Random(-77);
    byte[] bytes = new byte[5];
    random.nextBytes(bytes);
    show(random.nextInt(), random.nextLong(), random.nextFloat(), random.nextDouble(), random.nextBoolean(), random.nextGaussian(), Arrays.toString(bytes));
    show(random.nextInt(64), random.nextInt(1_500_000_000), random.nextInt(-5, 9), random.nextInt(8, 16), random.nextLong(1000), random.nextDouble(2, 3), random.nextFloat(4));
    fails(() -> random.nextInt(0));

    show(String.format("%5.2f|%-4d|%s|%s|%x|%x|%c|%b|%,d|%08.1e|%S|%h%n", 1.005, 7, 2.0, null, -1L, (byte) -1, 'q', false, Long.MAX_VALUE, 0.25f, List.of("a"), "hi"));
    System.out.printf("%2$s %1$s%n", 1f, "x".formatted());
    for (String pattern : List.of("%d", "%q", "%s %s", "%-s", "%.2d", "%#b")) fails(() -> String.format(pattern, 1.5));
  }

  static void overridden() {
    Map<String, Integer> counts = new LinkedHashMap<>(4, 0.75f, true) {
      public Integer get(Object key) { return getOrDefault(key, 0); }
      public Integer put(String key, Integer value) { return putIfAbsent(key, value); }
    };
    show(counts.put("a", 1), counts.put("b", null), counts.put("b", 2), counts.put("a", 3), counts.get("c"), counts.toString());
    show(counts.getOrDefault("c", 5), counts.computeIfPresent("c", (key, old) -> 6), counts.replace("b", 7), counts.replace("c", 8), counts);
  }
}
