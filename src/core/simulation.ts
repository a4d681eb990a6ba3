/** Something that is played a step at a time. Frames are built only on request, and asking changes nothing. */
export interface Simulation<Frame> {
  /** Plays one step. Returns false, and does nothing, once the run is over. */
  step(): boolean;
  /** How things stand now, for a viewer. */
  frame(): Frame;
}

/** One line of a chart, through its points in their order. */
export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** A chart as plain data, for whoever draws it. */
export type Plot = {
  /** Lower case with dashes: it names the file. */
  readonly name: string;
  readonly title: string;
  /** The title of the axis of values. */
  readonly y: string;
} & (
  | { readonly kind: 'lines'; readonly x: string; readonly series: readonly Series[] }
  | {
      readonly kind: 'bars';
      readonly bars: readonly { readonly label: string; readonly value: number; readonly error?: number }[];
    }
  | {
      readonly kind: 'grid';
      readonly rows: readonly string[];
      readonly columns: readonly string[];
      /** By row, then column; null stays blank. */
      readonly cells: readonly (readonly (number | null)[])[];
    }
);

/** A chart of lines. `x` and `y` are the titles of its axes. */
export function linePlot(name: string, title: string, x: string, y: string, series: readonly Series[]): Plot {
  return { kind: 'lines', name, title, x, y, series };
}

/** A row of a table, which becomes a line of CSV. All rows of a table have the same keys. */
export type Row = Readonly<Record<string, string | number | boolean | null>>;

/** What a run measured, as plain JSON. */
export interface Metrics {
  /** Headline numbers by name, with the unit in the name (`longestWaitSeconds`). Null if it never happened. */
  readonly values: Readonly<Record<string, number | null>>;
  /** By name, lower case with dashes. A table called `transcript` is also printed. */
  readonly tables: Readonly<Record<string, readonly Row[]>>;
  readonly plots: readonly Plot[];
}
