import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;

public class Lists extends Show {
  static void exercise(List<Integer> list) {
    Random random = new Random(5);
    for (int step = 0; step < 300; step++) {
      int value = random.nextInt(20), index = random.nextInt(list.size() + 1);
      switch (random.nextInt(7)) {
        case 0, 1 -> list.add(value);
        case 2 -> list.add(index, value);
        case 3 -> { if (index < list.size()) list.remove(index); }
        case 4 -> list.remove((Integer) value);
        case 5 -> { if (index < list.size()) list.set(index, value); }
        default -> { if (step % 5 == 0) list.addAll(index, List.of(value, 1)); }
      }
    }
    show(list, list.hashCode(), list.indexOf(1), list.lastIndexOf(1), list.contains(99), list.equals(new ArrayList<>(list)));
    list.subList(3, 30).clear();
    show(list.removeIf(n -> n % 3 == 0), list.retainAll(Set.of(1, 2, 4, 5, 7, 8, 10)), list.removeAll(List.of(1)), list);
    list.sort(Comparator.reverseOrder());
    list.replaceAll(n -> n + 1);
    show(list, Arrays.toString(list.toArray(new Integer[list.size() + 2])), list.toArray(Integer[]::new).length);
    ListIterator<Integer> cursor = list.listIterator(2);
    cursor.add(50);
    show(cursor.previous(), cursor.previous(), cursor.nextIndex());
    cursor.remove();
    fails(cursor::remove);
    cursor.next();
    cursor.set(60);
    for (Iterator<Integer> each = list.iterator(); each.hasNext(); ) if (each.next() == 5) each.remove();
    List<Integer> part = list.subList(1, 4);
    part.add(7);
    Collections.reverse(part);
    show(list, part);
    fails(() -> { for (int item : list) list.add(item); });
    fails(part::size);
    fails(() -> list.get(-1));
    fails(() -> list.add(1000, 1));
    fails(() -> list.toArray(new String[0]));
    list.clear();
    fails(() -> list.iterator().next());
  }

  static void exercise(Deque<String> deque) {
    deque.push("a");
    deque.offer("b");
    deque.addFirst("c");
    deque.offerLast("a");
    show(deque, deque.peek(), deque.peekLast(), deque.element(), deque.descendingIterator().next());
    show(deque.removeLastOccurrence("a"), deque.pop(), deque.pollLast(), deque.remove(), deque.poll(), deque.peekFirst());
    fails(deque::pop);
    fails(deque::getLast);
    fails(() -> deque.add(null));
  }

  public static void main(String[] args) {
    exercise(new ArrayList<>());
    exercise((List<Integer>) new LinkedList<Integer>());
    exercise(new Vector<>());
    exercise((Deque<String>) new LinkedList<String>());
    exercise(new ArrayDeque<>());

    Vector<String> vector = new Vector<>(2);
    vector.addElement("a");
    vector.insertElementAt("b", 0);
    vector.setSize(3);
    vector.setElementAt("a", 2);
    Vector<?> copy = (Vector<?>) vector.clone();
    for (Enumeration<String> each = vector.elements(); each.hasMoreElements(); ) vector.removeElement(each.nextElement());
    show(vector, copy, copy.firstElement(), copy.lastElement(), copy.indexOf("a", 2), copy.elementAt(1));
    Stack<Integer> stack = new Stack<>();
    show(stack.push(1), stack.push(2), stack.search(1), stack.pop(), stack.peek(), stack.pop(), stack.empty());
    fails(stack::pop);
    LinkedList<Integer> linked = new LinkedList<>(List.of(1, 2));
    ((LinkedList<?>) linked.clone()).clear();
    List<Integer> safe = new CopyOnWriteArrayList<>(linked);
    for (int item : safe) safe.add(item);
    List<Object> nested = new ArrayList<>();
    nested.add(nested);
    show(linked, safe, nested, new AbstractList<Integer>() {
      public Integer get(int index) { return index * index; }
      public int size() { return 4; }
    });

    Random random = new Random(1);
    PriorityQueue<String> queue = new PriorityQueue<>(Comparator.comparing(text -> text.charAt(0)));
    for (int step = 0; step < 40; step++) queue.add(random.nextInt(5) + "-" + step);
    show(queue, queue.poll(), queue.poll(), queue.remove(queue.toArray()[9]), queue.removeIf(text -> text.endsWith("3")), queue);
    fails(() -> new PriorityQueue<>().add(new Object()));
    show(new PriorityQueue<>(List.of(5, 3, 9, 1, 4, 1)), new PriorityQueue<>(queue).peek());
    fails(() -> new PriorityQueue<>().remove());

    List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
    Collections.shuffle(list, new Random(3));
    Collections.rotate(list, -9);
    Collections.swap(list, 0, 1);
    show(list, Collections.max(list), Collections.min(list, Collections.reverseOrder()), Collections.frequency(list, 2));
    Collections.sort(list);
    Collections.rotate(list, 7);
    show(Collections.binarySearch(list, 3), Collections.binarySearch(list, 9), Collections.indexOfSubList(list, List.of(3, 4)));
    show(Collections.addAll(list, 1, 1), Collections.replaceAll(list, 1, 0), list, Collections.disjoint(list, Set.of(1)));
    show(Collections.nCopies(2, "x"), Collections.singleton(1), Collections.emptyMap(), Collections.list(Collections.enumeration(list)));
    fails(() -> Collections.unmodifiableList(list).remove((Object) 99));
    fails(() -> Collections.unmodifiableCollection(list).iterator().remove());
    fails(() -> Collections.emptyList().add(1));
    fails(() -> List.of(1).set(0, 1));
    fails(() -> List.of(1, null));
    fails(() -> Set.of(1, 1));
    fails(() -> Collections.max(List.<Integer>of()));

    double[] numbers = {3, Double.NaN, -0.0, 0, -1};
    long[] longs = {Long.MAX_VALUE, 0, -5, Long.MIN_VALUE};
    boolean[] flags = new boolean[3];
    String[] words = {"pear", "fig", "apple", "kiwi"};
    Arrays.sort(numbers);
    Arrays.sort(longs);
    Arrays.fill(flags, 1, 3, true);
    Arrays.sort(words, Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    Object[] deep = {numbers, longs, flags, words, new char[] {'a'}, new float[] {0.1f}, null};
    show(Arrays.deepToString(deep), Arrays.deepHashCode(deep), Arrays.deepEquals(deep, deep.clone()), Arrays.hashCode(longs));
    show(Arrays.binarySearch(numbers, 0.0), Arrays.binarySearch(longs, 7), Arrays.equals(numbers, numbers.clone()));
    show(Arrays.toString(Arrays.copyOf(words, 5)), Arrays.toString(Arrays.copyOfRange(longs, 3, 6)), Arrays.compare(new int[] {1}, new int[] {3}));
    Arrays.asList(words).set(0, "plum");
    Arrays.setAll(numbers, index -> index / 2.0);
    show(words[0], numbers[3], Objects.hash(1, "a", null), Objects.toString(null, "none"), Objects.requireNonNullElse(null, 2));
    fails(() -> Arrays.asList(words).add("x"));
    fails(() -> Arrays.fill(words, 1));
    fails(() -> Arrays.sort(longs, 2, 9));
    fails(() -> Arrays.copyOf(longs, -1));
    fails(() -> Arrays.sort(new Object[] {new Object(), 1}));
  }
}
