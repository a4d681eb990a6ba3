/** Not all that are fatal, as libraries take: Node ignores SIGXFSZ, so that a full quota is an error to explain. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const chores = new Set<() => void>();

/** Does `chore` if the process exits or is told to stop, until the returned function is called. */
export function beforeDeath(chore: () => void): () => void {
  if (chores.size === 0) for (const signal of SIGNALS) process.prependListener(signal, die);
  chores.add(chore);
  process.on('exit', chore);
  return () => forget(chore);
}

function forget(chore: () => void): void {
  chores.delete(chore);
  process.off('exit', chore);
  if (chores.size === 0) for (const signal of SIGNALS) process.off(signal, die);
}

function die(signal: NodeJS.Signals): void {
  // A program that listens for the signal decides for itself whether to end.
  if (process.listenerCount(signal) > 1) return;
  for (const chore of chores) {
    chore();
    forget(chore);
  }
  process.kill(process.pid, signal);
}
