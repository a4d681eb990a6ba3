import type { Plot } from 'affect-arena/scenarios';
import { expose } from 'comlink';
import { chartSvg } from '../../src/charts/plot.ts';

/** No wider than the narrowest panel, so that its text is never shrunk. */
const SIZE = { width: 325, height: 210 };

/** Each plot as the address of a picture. In an `img`, nothing in an SVG file can run. */
const pictures = (plots: readonly Plot[]): string[] =>
  plots.map((plot) => `data:image/svg+xml,${encodeURIComponent(chartSvg(plot, SIZE))}`);

export type ChartService = typeof pictures;

expose(pictures);
