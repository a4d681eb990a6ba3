import type { PrintedProfile } from '../../scenarios/crowd/profiles.ts';

/** A row of one of the tables of Knob et al. (2018). Each is from one run. */
export interface Published {
  readonly label: string;
  readonly parameters: {
    readonly scene: 'evacuation' | 'goal-seeking';
    readonly method: 'D' | 'F';
    readonly profile: PrintedProfile;
    readonly people: number;
  };
  readonly figures: Readonly<Partial<Record<Column, number>>>;
}

/** What the paper measures. */
export type Column = 'time' | 'groups' | 'speed' | 'angle' | 'distance';

// People and profile; then time, speed and angle for D, and for F.
const TABLES_7_AND_8 = [
  [50, 'neutral', [50, 0.36, 24.53], [48, 0.4, 24.49]],
  [100, 'neutral', [51, 0.35, 26.81], [54, 0.39, 27.79]],
  [200, 'neutral', [62, 0.31, 31.88], [64, 0.35, 30.5]],
  [50, 'blue', [200, 0.14, 39.37], [224, 0.12, 34.67]],
  [100, 'blue', [241, 0.13, 40.37], [261, 0.1, 36.23]],
  [200, 'blue', [246, 0.12, 43.35], [302, 0.09, 38.26]],
  [50, 'pink', [23, 0.76, 16.27], [25, 0.71, 17.95]],
  [100, 'pink', [26, 0.7, 19.64], [28, 0.68, 20.77]],
  [200, 'pink', [30, 0.62, 22.35], [31, 0.6, 23.4]],
] as const;

// Time, groups, speed, angle and distance.
const TABLES_5_AND_6 = [
  ['D1', 128, 1, 0.6, 16.89, 1.26],
  ['D2', 579, 1, 0.13, 16.95, 1.21],
  ['D3', 87, 1, 0.84, 11.73, 2.23],
  ['D4', 648, 4, 0.16, 11.11, 1.97],
  ['D5', 170, 2, 0.56, 34.41, 1.32],
  ['D6', 789, 2, 0.13, 38.5, 1.22],
  ['D7', 124, 1, 0.65, 26.5, 2.31],
  ['D8', 608, 2, 0.14, 31.16, 2.22],
  ['F1', 134, 1, 0.59, 18.33, 1.35],
  ['F2', 500, 1, 0.17, 23.37, 1.33],
  ['F3', 99, 1, 0.73, 12.91, 2.34],
  ['F4', 815, 5, 0.16, 9.15, 2.16],
  ['F5', 212, 2, 0.48, 39.34, 1.41],
  ['F6', 947, 1, 0.12, 48.4, 1.4],
  ['F7', 150, 1, 0.55, 26.9, 2.33],
  ['F8', 741, 4, 0.18, 33.25, 2.48],
] as const;

/** Method D's nine rows, then Method F's. */
export const EVACUATIONS: readonly Published[] = (['D', 'F'] as const).flatMap((method) =>
  TABLES_7_AND_8.map(([people, profile, d, f]) => {
    const [time, speed, angle] = method === 'D' ? d : f;
    return {
      label: `evacuation ${method}, ${profile} ${people}`,
      parameters: { scene: 'evacuation', method, profile, people },
      figures: { time, speed, angle },
    };
  }),
);

/** Method D's eight rows, then Method F's. */
export const TOURS: readonly Published[] = TABLES_5_AND_6.map(([profile, time, groups, speed, angle, distance]) => ({
  label: `goal seeking ${profile}`,
  parameters: { scene: 'goal-seeking', method: profile.startsWith('D') ? 'D' : 'F', profile, people: 10 },
  figures: { time, groups, speed, angle, distance },
}));
