import type { JSX } from 'preact';
import { CROWN, faceOf, GOLD, INK } from './palette.ts';

const PATHS = {
  play: 'M-4-7l11 7-11 7z',
  pause: 'M-5-6h2v12h-2zM3-6h2v12h-2z',
  back: 'M-6-5v10M5-5l-7 5 7 5z',
  forward: 'M6-5v10M-5-5l7 5-7 5z',
  restart: 'M-7-7v5h5M-6.5-2a6.8 6.8 0 1 1 0 4.5',
  enlarge: 'M2-7h5v5M7-7l-5 5M-2 7h-5v-5M-7 7l5-5',
  shrink: 'M7-2h-5v-5M7-7l-5 5M-7 2h5v5M-7 7l5-5',
  previous: 'M2-5l-5 5 5 5',
  next: 'M-2-5l5 5-5 5',
  open: 'M-7 3v4h14v-4M0 3v-10M-4-3l4-4 4 4',
  save: 'M-7 3v4h14v-4M0-7v10M-4-1l4 4 4-4',
  previousRound: 'M-1-5l-5 5 5 5M6-5l-5 5 5 5',
  nextRound: 'M1-5l5 5-5 5M-6-5l5 5-5 5',
  previousMark: 'M-1-5l-5 5 5 5M4.5-2.5l2.5 5h-5z',
  nextMark: 'M1-5l5 5-5 5M-4.5-2.5l2.5 5h-5z',
  help: 'M-3.5-3.5a3.5 3.5 0 1 1 5 3.2q-1.5.8-1.5 2.6M0 6.5v.1',
  close: 'M-4-4l8 8M4-4l-8 8',
  target: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0M0-8v5M0 8v-5M-8 0h5M8 0h-5',
  defensive: 'M0-7l6 2v5q0 5-6 7.5q-6-2.5-6-7.5v-5z',
  opportunistic: 'M-6 6l12-12M-1-6h7v7',
  tactical: 'M2-6h-8v12h12v-8M0-8.5l2.5 2.5-2.5 2.5',
} as const;
const FILLED: readonly IconName[] = ['play', 'pause', 'back', 'forward'];

/** The icons that there are. */
export type IconName = keyof typeof PATHS;

/** A decoration, the size of the text. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={PATHS[name]} fill={FILLED.includes(name) ? 'currentColor' : 'none'} stroke="currentColor" />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  readonly kind?: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A button that shows only an icon. */
export function IconButton({ icon, label, shortcut, kind = 'quiet', disabled, onClick }: IconButtonProps): JSX.Element {
  const title = shortcut === undefined ? label : `${label} (${shortcut})`;
  return (
    <button
      type="button"
      class={`round ${kind}`}
      aria-label={label}
      title={title}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** The face of an emotion. */
export function FaceIcon({ gauge }: { gauge: string | undefined }): JSX.Element {
  const { color, path } = faceOf(gauge);
  return (
    <svg class="icon face" viewBox="-10 -10 20 20" aria-hidden="true">
      <circle r="10" fill={color} />
      <path d={path} fill="none" stroke={INK} />
    </svg>
  );
}

/** Marks the elected leader. */
export function Crown(): JSX.Element {
  return (
    <svg class="icon" viewBox="-11 -11 22 22" role="img">
      <title>Leader</title>
      <path d={CROWN} fill={GOLD} />
    </svg>
  );
}
