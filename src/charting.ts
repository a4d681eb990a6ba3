// For the arena, which loads it only when it shows a plot.
export { chartSvg } from './charts/plot.ts';
