import { burn, machine } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { equal, nonNull } from '../../vm/values.ts';
import { each } from '../lang/iterable.ts';
import { IllegalArgumentException, IndexOutOfBoundsException } from '../lang/throwable.ts';
import { ArrayList } from './array-list.ts';
import { binarySearch } from './arrays.ts';
import { type Collection, itemsOf, STEP_COST } from './collection.ts';
import { Comparator, orderOf } from './comparator.ts';
import { type Enumeration, enumeration, iteratorOver, type JavaIterator } from './iterator.ts';
import { checkIndex, type List, refill } from './list.ts';
import { FixedEntry, type JavaMap, SetInMap } from './map.ts';
import { Random } from './random.ts';
import {
  fixedList,
  fixedMap,
  fixedSet,
  UnmodifiableCollection,
  UnmodifiableList,
  UnmodifiableMap,
  UnmodifiableSet,
} from './unmodifiable.ts';

type Order = Comparator<unknown> | null;

const emptyList = (): Collection => fixedList([]);
const emptySet = (): Collection => fixedSet([]);
const emptyMap = (): JavaMap => fixedMap([]);
const newRandom = (): Random => new Random();

const extreme =
  (side: number) =>
  (items: Collection, order: Order = null): unknown => {
    const compare = orderOf(order);
    const iterator = items.iterator$();
    let best = iterator.next$();
    for (; iterator.hasNext$(); burn(STEP_COST)) {
      const item = iterator.next$();
      if (side * compare(item, best) > 0) best = item;
    }
    return best;
  };

function shuffle(list: List, random = machine().own(newRandom)): void {
  const items = itemsOf(list);
  for (let last = items.length - 1; last > 0; last--) {
    const other = checkIndex(random.nextInt$int(last + 1), last + 1);
    [items[last], items[other]] = [items[other], items[last]];
    burn(STEP_COST);
  }
  refill(list, items);
}

const search = (list: List, key: unknown, order: Order = null): number => {
  const compare = orderOf(order);
  return binarySearch(0, list.size$(), (index) => compare(list.get$int(index), key));
};

/** The places in `list` where `part` starts. */
function placesOf(list: List, part: List): number[] {
  const [items, wanted] = [itemsOf(list), itemsOf(part)];
  burn(STEP_COST * items.length * wanted.length);
  return [...items.keys(), items.length].filter(
    (start) =>
      start + wanted.length <= items.length && wanted.every((item, offset) => equal(item, items[start + offset])),
  );
}

abstract class Collections extends JavaObject {
  static get $EMPTY_LIST(): Collection {
    return machine().own(emptyList);
  }
  static get $EMPTY_SET(): Collection {
    return machine().own(emptySet);
  }
  static get $EMPTY_MAP(): JavaMap {
    return machine().own(emptyMap);
  }

  static readonly emptyList$ = (): Collection => Collections.$EMPTY_LIST;
  static readonly emptySet$ = (): Collection => Collections.$EMPTY_SET;
  static readonly emptyMap$ = (): JavaMap => Collections.$EMPTY_MAP;
  static readonly emptyIterator$ = (): JavaIterator<unknown> => iteratorOver([]);
  static readonly emptyListIterator$ = (): JavaIterator<unknown> => fixedList([]).listIterator$();
  static readonly emptyEnumeration$ = (): Enumeration<unknown> => enumeration(iteratorOver([]));
  static readonly singletonList$Object = (item: unknown): Collection => fixedList([item]);
  static readonly singleton$Object = (item: unknown): Collection => fixedSet([item]);
  static readonly singletonMap$Object$Object = (key: unknown, value: unknown): JavaMap =>
    fixedMap([new FixedEntry(key, value)]);
  static readonly nCopies$int$Object = (count: number, item: unknown): Collection => {
    if (count < 0) throw new IllegalArgumentException(`List length = ${count}`);
    const get$int = (index: number): unknown => {
      checkIndex(index, count);
      return item;
    };
    return new UnmodifiableList({ size$: () => count, get$int });
  };
  static readonly unmodifiableCollection$Collection = (items: Collection): Collection =>
    new UnmodifiableCollection(nonNull(items));
  static readonly unmodifiableList$List = (items: List): Collection => new UnmodifiableList(nonNull(items));
  static readonly unmodifiableSet$Set = (items: Collection): Collection => new UnmodifiableSet(nonNull(items));
  static readonly unmodifiableMap$Map = (map: JavaMap): JavaMap => new UnmodifiableMap(nonNull(map));
  static readonly newSetFromMap$Map = (map: JavaMap): Collection => new SetInMap(nonNull(map));
  static readonly enumeration$Collection = (items: Collection): Enumeration<unknown> => enumeration(items.iterator$());
  static readonly list$Enumeration = (source: Enumeration<unknown>): Collection => {
    const items = [];
    for (; source.hasMoreElements$(); burn(STEP_COST)) items.push(source.nextElement$());
    return new ArrayList(items);
  };

  static readonly sort$List = (list: List): void => list.sort$Comparator(null);
  static readonly sort$List$Comparator = (list: List, order: Order): void => list.sort$Comparator(order);
  static readonly reverseOrder$ = Comparator.reverseOrder$;
  static readonly reverseOrder$Comparator = (order: Order): Order => order?.reversed$() ?? Comparator.reverseOrder$();
  static readonly binarySearch$List$Object = search;
  static readonly binarySearch$List$Object$Comparator = search;
  static readonly min$Collection = extreme(-1);
  static readonly min$Collection$Comparator = extreme(-1);
  static readonly max$Collection = extreme(1);
  static readonly max$Collection$Comparator = extreme(1);
  static readonly shuffle$List = shuffle;
  static readonly shuffle$List$Random = shuffle;
  static readonly shuffle$List$RandomGenerator = shuffle;
  static readonly reverse$List = (list: List): void => refill(list, itemsOf(list).reverse());
  static readonly fill$List$Object = (list: List, item: unknown): void => refill(list, itemsOf(list).fill(item));
  static readonly swap$List$int$int = (list: List, a: number, b: number): void => {
    list.set$int$Object(a, list.set$int$Object(b, list.get$int(a)));
  };
  static readonly rotate$List$int = (list: List, distance: number): void => {
    const items = itemsOf(list);
    refill(list, items.splice(-distance % items.length).concat(items));
  };
  static readonly copy$List$List = (target: List, source: List): void => {
    if (source.size$() > target.size$()) throw new IndexOutOfBoundsException('Source does not fit in dest');
    refill(target, itemsOf(source));
  };
  static readonly replaceAll$List$Object$Object = (list: List, old: unknown, item: unknown): boolean => {
    const isThere = list.contains$Object(old);
    if (isThere)
      refill(
        list,
        itemsOf(list).map((one) => (equal(old, one) ? item : one)),
      );
    return isThere;
  };
  static readonly addAll$Collection$ObjectArray = (target: Collection, items: unknown[]): boolean =>
    target.addAll$Collection(new ArrayList(items));
  static readonly frequency$Collection$Object = (items: Collection, wanted: unknown): number =>
    [...each(items)].filter((item) => equal(wanted, item)).length;
  static readonly disjoint$Collection$Collection = (a: Collection, b: Collection): boolean =>
    ![...each(b)].some((item) => a.contains$Object(item));
  static readonly indexOfSubList$List$List = (list: List, part: List): number => placesOf(list, part)[0] ?? -1;
  static readonly lastIndexOfSubList$List$List = (list: List, part: List): number => placesOf(list, part).pop() ?? -1;

  // A robot has one thread, so everything is synchronised already.
  static {
    for (const name of ['Collection', 'List', 'Set', 'SortedSet', 'NavigableSet', 'Map', 'SortedMap', 'NavigableMap'])
      Object.assign(Collections, { [`synchronized${name}$${name}`]: nonNull });
  }
}
defineClass('java.util.Collections', Collections);
