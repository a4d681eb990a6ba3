import java.awt.Color;
import java.awt.Polygon;
import java.awt.geom.*;
import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Serials extends Show {
  enum Mood { CALM, ANGRY { } }

  static class Plain {
    int fresh = 4;
  }

  static class Base extends Plain implements Serializable {
    static final long serialVersionUID = 1;
    long time = -5;
    Mood mood = Mood.ANGRY;
  }

  static class Wave extends Base {
    static final long serialVersionUID = Long.MIN_VALUE + 2;
    boolean isLive = true;
    char mark = 'é';
    float power = 0.1f;
    transient int skipped = 3, extra = 9;
    Wave next = this;
    Object name = "wave";

    private void writeObject(ObjectOutputStream out) throws IOException {
      out.defaultWriteObject();
      out.writeInt(extra);
      out.write(new byte[1500]);
      out.writeObject("never read");
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
      in.defaultReadObject();
      extra = in.readInt();
    }

    public String toString() { return List.of(fresh, time, mood, isLive, mark, power, skipped, extra, next == this, name).toString(); }
  }

  record Report(boolean isSure, double x, String who) implements Serializable { }

  public static class Packed implements Externalizable {
    static final long serialVersionUID = 3;
    short value;

    public void writeExternal(ObjectOutput out) throws IOException { out.writeShort(7); }
    public void readExternal(ObjectInput in) throws IOException { value = in.readShort(); }
    Object readResolve() { return "resolved " + value; }
  }

  static byte[] write(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  static Object read(byte[] bytes) throws Exception {
    return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  public static void main(String[] args) throws Exception {
    Wave wave = new Wave();
    wave.fresh = 8;
    Map<String, Double> map = new HashMap<>();
    for (int step = 0; step < 14; step++) map.put("bot" + step * 37, step + 0.5);
    BitSet bits = new BitSet();
    bits.set(3, 70);
    Vector<Object> vector = new Stack<>();
    vector.add('c');
    // Equal bytes show that we read what a JVM writes. An array's class has another number here, which no reader looks at.
    for (Object value : new Object[] {
      null, "text", wave, new Report(true, 1, "me"), new Packed(), Mood.CALM, 1L, true, map, new LinkedHashMap<>(map),
      new Hashtable<>(map), new TreeMap<>(map), new HashSet<>(map.keySet()), new LinkedHashSet<>(map.keySet()), new TreeSet<>(map.keySet()),
      new ArrayList<>(map.values()), new LinkedList<>(map.values()), new ArrayDeque<>(map.values()), new PriorityQueue<>(map.values()),
      new EnumMap<>(Map.of(Mood.ANGRY, 0.5f)), new Point2D.Double(1, 2), new Rectangle2D.Float(1, 2, 3, 4),
      new AtomicInteger(-3), new AtomicLong(Long.MIN_VALUE), new AtomicBoolean(true), new AtomicReference<>("it"), new UUID(-1, 2),
      new CopyOnWriteArrayList<>(map.values()), new ConcurrentLinkedQueue<>(map.values()),
    }) show(read(write(value)), write(value).length, Arrays.hashCode(write(value)));
    for (Object value : List.of(vector, bits, new Color(1, 2, 3), List.of(1), Set.of(2), Map.of(3, 4), Arrays.asList(5), new StringBuffer("a"), new StringBuilder("b"), String.class))
      show(read(write(value)));
    show(read(write(EnumSet.of(Mood.ANGRY))), read(write(new ConcurrentHashMap<>(map))).equals(map));
    show(((Polygon) read(write(new Polygon(new int[] {0, 9, 0}, new int[] {0, 0, 9}, 3)))).contains(2, 2));
    TreeSet<String> backwards = new TreeSet<>(Collections.reverseOrder());
    backwards.addAll(map.keySet());
    show(read(write(backwards)), Arrays.hashCode(write(backwards)), read(write(Collections.nCopies(2, "a"))));
    Random random = new Random(4);
    random.nextGaussian();
    Random twin = (Random) read(write(random));
    show(twin.nextLong(), random.nextLong(), (float) twin.nextGaussian(), (float) random.nextGaussian());
    Random counter = new Random() {
      int count;
      protected int next(int bits) { return ++count * 7919 & (1 << bits - 1) - 1; }
    };
    show(counter.nextDouble(), counter.nextInt(10), counter.nextLong());
    int[] row = {1, -2};
    Object[] copy = (Object[]) read(write(new Object[] {new int[][] {row, row}, new boolean[] {true}, new long[] {Long.MAX_VALUE}, new Wave[] {wave, null}}));
    show(Arrays.deepToString(copy), ((int[][]) copy[0])[0] == ((int[][]) copy[0])[1], read(write("é".repeat(40_000))).hashCode());

    fails(() -> write(new ArrayList<>(List.of(new Plain()))));
    fails(() -> read(new byte[8]));
    fails(() -> read(new byte[0]));
    byte[] bytes = write(new Base());
    fails(() -> read(Arrays.copyOf(bytes, 20)));
    bytes[9] = 'x';
    fails(() -> read(bytes));
  }
}
