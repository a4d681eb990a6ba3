import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

interface TabsProps<Id> {
  readonly tabs: readonly (readonly [id: Id, label: string])[];
  readonly chosen: Signal<Id>;
}

/** Chooses what the side of a page shows. */
export function Tabs<Id extends string>({ tabs, chosen }: TabsProps<Id>): JSX.Element {
  return (
    <div class="tabs" role="tablist">
      {tabs.map(([id, label]) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={chosen.value === id}
          onClick={() => (chosen.value = id)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
