/** A bundled bot or team by its catalogue name, or a `.ts` or `.js` file by its path. */
export type CodeSource = { readonly bundled: string } | { readonly file: string };

/** A contestant whose code is yet to be compiled. `members` makes a team of single bots, as a `.team` file does. */
export type ContestantSource =
  (CodeSource & { readonly name?: string }) | { readonly name: string; readonly members: readonly CodeSource[] };
