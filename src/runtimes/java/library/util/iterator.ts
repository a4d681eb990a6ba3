import { JavaObject } from '../../vm/object.ts';
import { defineInterface } from '../../vm/type.ts';
import { defineException, RuntimeException, UnsupportedOperationException } from '../lang/throwable.ts';

export const NoSuchElementException = defineException('java.util.NoSuchElementException', RuntimeException);
export const ConcurrentModificationException = defineException(
  'java.util.ConcurrentModificationException',
  RuntimeException,
);

export abstract class JavaIterator<Item> extends JavaObject {
  abstract hasNext$(): boolean;
  abstract next$(): Item;

  remove$(): void {
    throw new UnsupportedOperationException('remove');
  }
}
defineInterface('java.util.Iterator', JavaIterator);
