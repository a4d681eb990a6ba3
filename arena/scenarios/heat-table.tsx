import type { Plot } from 'affect-arena/scenarios';
import type { JSX } from 'preact';
import { percent } from '../ui/numbers.ts';
import { figure } from './words.ts';

export type GridPlot = Extract<Plot, { kind: 'grid' }>;

const MOST_COLUMNS = 8;

/** Whether a plot is a grid whose figures fit a panel. */
export const isSmallGrid = (plot: Plot): plot is GridPlot =>
  plot.kind === 'grid' && plot.columns.length <= MOST_COLUMNS;

/** A grid as a shaded table. As a picture it would shrink to the panel, and its text with it. */
export function HeatTable({ plot: { y, rows, columns, cells } }: { plot: GridPlot }): JSX.Element {
  const most = cells.flat().reduce((best: number, value) => Math.max(best, value ?? 0), 1);
  return (
    <table class="heat">
      <thead>
        <tr>
          <td class="muted">{y}</td>
          {[...columns.entries()].map(([place, name]) => (
            <th key={place} scope="col">
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([row, name]) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {[...(cells[row] ?? []).entries()].map(([column, value]) => (
              <td key={column} style={{ '--heat': percent((value ?? 0) / most) }}>
                {figure(value !== null && most > 5 ? Math.round(value) : value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
