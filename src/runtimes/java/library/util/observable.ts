import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { nonNull, textOf } from '../../vm/values.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { ArrayList } from './array-list.ts';
import { itemsOf, STEP_COST } from './collection.ts';

abstract class Observer extends JavaObject {
  abstract update$Observable$Object(source: Observable, news: unknown): void;
}
defineInterface('java.util.Observer', Observer);

class Observable extends JavaObject {
  private readonly observers = new ArrayList<Observer>();
  private isChanged = false;

  addObserver$Observer(observer: Observer): void {
    if (!this.observers.contains$Object(nonNull(observer))) this.observers.add$Object(observer);
  }
  deleteObserver$Observer(observer: Observer): void {
    this.observers.remove$Object(observer);
  }
  deleteObservers$(): void {
    this.observers.clear$();
  }
  countObservers$(): number {
    return this.observers.size$();
  }
  setChanged$(): void {
    this.isChanged = true;
  }
  clearChanged$(): void {
    this.isChanged = false;
  }
  hasChanged$(): boolean {
    return this.isChanged;
  }
  notifyObservers$(): void {
    this.notifyObservers$Object(null);
  }
  /** As on a JVM, the last one added hears first. */
  notifyObservers$Object(news: unknown): void {
    if (!this.isChanged) return;
    this.clearChanged$();
    for (const observer of itemsOf(this.observers).reverse()) {
      burn(STEP_COST);
      observer.update$Observable$Object(this, news);
    }
  }
}
defineClass('java.util.Observable', Observable);

class EventObject extends JavaObject {
  $source: unknown = null;

  new$Object(source: unknown): void {
    if (source === null) throw new IllegalArgumentException('null source');
    this.$source = source;
  }
  getSource$(): unknown {
    return this.$source;
  }
  override toString$(): string {
    return `${this.javaType.name}[source=${textOf(this.$source)}]`;
  }
}
defineClass('java.util.EventObject', EventObject);
