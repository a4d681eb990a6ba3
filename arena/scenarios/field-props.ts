import type { Parameter } from 'affect-arena/scenarios';

/** One parameter in a form. `value` is of the parameter's kind, but not checked yet. */
export interface FieldProps<Kind = Parameter> {
  readonly name: string;
  readonly parameter: Kind;
  readonly value: unknown;
  /** Of the file that the value was read from. */
  readonly fileName: string | undefined;
  /** The other values leave it without effect. */
  readonly isIdle: boolean;
  onChange(value: unknown, fileName?: string): void;
  onError(error: unknown): void;
}
