import { signal } from '@preact/signals';

/** Three columns; an upright tablet; a phone held upright; or a phone on its side. */
export type Layout = 'wide' | 'tablet' | 'phone' | 'sideways';

function fitting(): Layout {
  const [width, height] = [innerWidth, innerHeight];
  // A keyboard that comes up makes a phone lower than it is wide, but it is still held upright.
  if (width < 600) return 'phone';
  if (height > width) return 'tablet';
  return width < 1000 ? 'sideways' : 'wide';
}

/** The layout that suits the window. Styles read it from the root's `data-layout`. */
export const layout = signal(fitting());
addEventListener('resize', () => (layout.value = fitting()));
layout.subscribe((name) => (document.documentElement.dataset.layout = name));
