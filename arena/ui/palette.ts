import type { Octant } from 'affect-arena/affect';

/** The first eight follow Okabe and Ito's colours for colour-blind viewers, lightened for a dark floor. */
const TEAM_COLORS = [
  '#56b4e9',
  '#ff9a3c',
  '#f2f2f2',
  '#d885b3',
  '#14b88a',
  '#f0e442',
  '#5f7dff',
  '#d9531e',
  '#a9f0dc',
  '#a58a52',
];

export const INK = '#0b101c';
export const GOLD = '#ffd166';
export const ALARM = '#ff5c7a';
const GREY = '#93a0ba';

/** The colour of a contestant, by its place in the order entered. */
export function teamColor(contestant: number): string {
  return TEAM_COLORS[contestant % TEAM_COLORS.length] ?? GREY;
}

/** The colour of each corner of mood space. */
export const MOOD_COLORS: Readonly<Record<Octant, string>> = {
  exuberant: '#ffd84d',
  dependent: '#ff9ecb',
  relaxed: '#5fe0a0',
  docile: '#63dfe0',
  hostile: '#ff5a4d',
  anxious: '#b583ff',
  disdainful: '#d69a6b',
  bored: '#8fa3cf',
  neutral: GREY,
};

/** A face, as a colour and the strokes of an SVG path within 10 units of the origin. */
export interface Face {
  readonly color: string;
  readonly path: string;
}

const EYES = 'M-3.4-2.4v1.2M3.4-2.4v1.2';
const LOW_EYES = 'M-3.3-.9v.6M3.3-.9v.6';
const GLAD_EYES = 'M-5.4-1.5q1.8-2.8 3.6 0M1.8-1.5q1.8-2.8 3.6 0';
const SHUT_EYES = 'M-5.4-2q1.8 2 3.6 0M1.8-2q1.8 2 3.6 0';
const WORRIED = `${LOW_EYES}M-5.6-3.4l3.4-1.8M5.6-3.4l-3.4-1.8`;
const SCOWL = `${LOW_EYES}M-5.6-4.4l3.9 2M5.6-4.4l-3.9 2`;
const SMILE = 'M-3.8 3q3.8 3.6 7.6 0';
const FROWN = 'M-3.5 5.2q3.5-3.4 7 0';
const FLAT = 'M-3 4h6';

const FACES = new Map<string, Face>([
  ['joy', { color: '#ffd84d', path: `${GLAD_EYES}M-4.2 2.4h8.4q-.8 3.8-4.2 3.8t-4.2-3.8` }],
  ['hope', { color: '#a5e86b', path: EYES + SMILE }],
  ['relief', { color: '#63dfe0', path: SHUT_EYES + SMILE }],
  ['pride', { color: '#ffb066', path: 'M-5.2-2h3.2M2-2h3.2M-3 4q4.5 1.8 7.2-2' }],
  ['gratitude', { color: '#5fe0a0', path: GLAD_EYES + SMILE }],
  ['love', { color: '#ff9ecb', path: GLAD_EYES + SMILE }],
  ['distress', { color: '#6ea2ff', path: WORRIED + FROWN }],
  ['fear', { color: '#b583ff', path: `${WORRIED}M-2 4.4a2 2.2 0 1 0 4 0a2 2.2 0 1 0-4 0` }],
  ['disappointment', { color: '#9fb0d4', path: SHUT_EYES + FROWN }],
  ['remorse', { color: '#e29be6', path: WORRIED + FLAT }],
  ['anger', { color: '#ff6b5e', path: SCOWL + FROWN }],
  ['hate', { color: '#d6604d', path: SCOWL + FLAT }],
  ['happiness', { color: '#ffd84d', path: EYES + SMILE }],
  ['boredom', { color: '#6ea2ff', path: SHUT_EYES + FLAT }],
  ['hunger', { color: '#a5e86b', path: WORRIED + FLAT }],
  ['negative', { color: '#ff8a5e', path: SCOWL + FLAT }],
  ['frustration', { color: '#ff6b5e', path: SCOWL + FLAT }],
]);
const PLAIN_FACE: Face = { color: '#c3cce0', path: EYES + FLAT };

/** The face of an emotion. Any other gauge gets a plain one. */
export function faceOf(gauge: string | undefined): Face {
  return FACES.get(gauge ?? '') ?? PLAIN_FACE;
}

/** The elected leader's crown, within 10 units of the origin. */
export const CROWN = 'M-8 6l-1.5-11 5.5 4.5 4-7.5 4 7.5 5.5-4.5-1.5 11z';
