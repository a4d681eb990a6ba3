import type { Command } from 'commander';

/** Commander takes whatever follows a flag as its value, so `--seed --json` would quietly make `--json` the seed. */
export function refuseSwallowedFlags(command: Command): void {
  const flags = command.options.map((option) => option.long);
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (typeof value === 'string' && flags.includes(value))
      command.error(`${option.long} needs a value, but is followed by ${value}.`);
  }
}
