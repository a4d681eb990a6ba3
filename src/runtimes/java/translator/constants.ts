/** The values that generated code needs. They are handed to it, so that no text of a robot's is ever written into it. */
export class Constants {
  private readonly names = new Map<unknown, string>();

  nameOf(value: unknown): string {
    const name = this.names.get(value) ?? `k${this.names.size}`;
    this.names.set(value, name);
    return name;
  }

  /** A number is written out. */
  literal(value: number | bigint | string): string {
    if (typeof value !== 'number') return this.nameOf(value);
    if (!Number.isFinite(value)) return `(${Math.sign(value) || 0}/0)`;
    return Object.is(value, -0) ? '(-0)' : value < 0 ? `(${value})` : String(value);
  }

  get values(): unknown[] {
    return [...this.names.keys()];
  }

  /** Declares them from the array `list`. */
  declarations(list: string): string {
    return [...this.names.values()].map((name, index) => `var ${name}=${list}[${index}];`).join('');
  }
}
