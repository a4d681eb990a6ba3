import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Streams extends Show {
  static Stream<String> names() { return Stream.of("Walls", "Crazy", "Fire", "SpinBot", "Corners", "Fire"); }

  public static void main(String[] args) {
    show(names().peek(Show::show).filter(name -> name.length() > 4).map(String::toUpperCase).limit(2).toList());
    show(names().distinct().sorted(String.CASE_INSENSITIVE_ORDER.reversed()).skip(1).collect(joining(", ", "<", ">")));
    show(names().flatMapToInt(String::chars).filter(code -> code < 'a').mapToObj(code -> (char) code).collect(toSet()));
    show(names().collect(groupingBy(String::length)), names().collect(groupingBy(name -> name.charAt(0), TreeMap::new, counting())));
    show(names().collect(partitioningBy(String::isEmpty, mapping(String::length, toCollection(TreeSet::new)))));
    show(names().collect(toMap(Function.identity(), String::length, Integer::sum)), names().collect(averagingInt(String::length)));
    show((Object) names().collect(teeing(summingLong(String::length), maxBy(Comparator.<String>naturalOrder()), (a, b) -> a + "/" + b)));
    show(names().reduce("", String::concat), names().min(Comparator.comparing(String::length)), names().allMatch(Predicate.not(String::isBlank)));
    show(names().takeWhile(name -> name.length() == 5).count(), names().dropWhile(name -> name.length() == 5).findFirst(), names().toArray(String[]::new)[1]);
    show(names().mapToInt(String::length).summaryStatistics(), IntStream.range(0, 10).mapToDouble(step -> 0.1).sum(), IntStream.empty().max());
    show(LongStream.iterate(1, value -> value * 1000).limit(8).sum(), IntStream.of(Integer.MAX_VALUE, 1).sum(), DoubleStream.of(2, -0.0, 1).sorted().boxed().toList());
    show(Arrays.stream(new double[] {1, 2, 4}, 1, 3).average(), Arrays.toString(IntStream.rangeClosed(1, 3).flatMap(count -> IntStream.range(0, count)).asLongStream().toArray()));
    show(Stream.concat(Stream.generate(() -> 1).limit(2), Stream.iterate(1, value -> value < 9, value -> value * 2)).collect(ArrayList::new, List::add, List::addAll).toString());
    show(new Random(3).ints(4, 0, 10).boxed().toList(), new Random(3).doubles().findFirst(), "a\r\nb\n".lines().toList(), List.of(3, 4).stream().iterator().next());
    fails(() -> names().collect(toMap(name -> name, String::length)));
    fails(() -> {
      Stream<String> used = names();
      used.count();
      used.count();
    });

    Optional<String> some = Optional.of("x"), none = Optional.ofNullable(null);
    some.ifPresentOrElse(Show::show, () -> show("none"));
    show(some.map(String::length), none.or(() -> some).equals(some), none.orElseGet(() -> "y"), some.filter(String::isEmpty), some.hashCode(), OptionalInt.of(0).getAsInt());
    fails(none::get);
    fails(() -> none.orElseThrow(IllegalStateException::new));

    Function<Integer, Integer> twice = value -> 2 * value;
    BiFunction<Integer, Integer, Integer> add = Integer::sum;
    IntPredicate isEven = value -> value % 2 == 0;
    DoubleUnaryOperator half = value -> value / 2;
    Consumer<Object> print = Show::show;
    print.andThen(print).accept(add.andThen(twice.compose((Integer value) -> value + 1)).apply(1, 2));
    show(isEven.negate().or(value -> value > 9).test(4), half.andThen(Math::sqrt).applyAsDouble(8));
    show(Stream.of("b", null, "a").sorted(Comparator.nullsLast(Comparator.naturalOrder())).toList());

    BitSet bits = new BitSet(), other = BitSet.valueOf(new long[] {-8, 5});
    bits.set(30, 70);
    bits.flip(31);
    bits.set(200);
    bits.clear(60, 66);
    show(bits.size(), bits.length(), bits.cardinality(), bits.hashCode(), bits.nextClearBit(32), bits.previousSetBit(199), bits.previousClearBit(40), bits.get(58, 68));
    bits.and(other);
    other.xor(bits);
    show(bits.stream().sum(), other, bits.intersects(other), Arrays.toString(other.toByteArray()), bits.equals(BitSet.valueOf(bits.toByteArray())), bits.nextSetBit(99));
    fails(() -> bits.get(-1));
  }
}
