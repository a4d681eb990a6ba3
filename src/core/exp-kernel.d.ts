declare module '@stdlib/math-base-special-exp/lib/expmulti.js' {
  /** e to the power of `high - low`, which must be small, times 2 to the power of `doublings`. */
  export default function expmulti(high: number, low: number, doublings: number): number;
}
