import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { OFFLINE } from './offline.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/lib/cli.js');

/** Runs a program to its end, whatever its exit code. */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 1 << 28, env: OFFLINE, ...options }, (error, stdout, stderr) => {
      resolve({ code: error === null ? 0 : error.code, stdout, stderr });
    });
  });
}

/** Runs the built command line. `args` is a list, or a text to split at spaces. */
export function cli(args, cwd = undefined) {
  return run(process.execPath, [CLI, ...(Array.isArray(args) ? args : args.split(' '))], { cwd });
}

/** A new folder holding `files`, removed when the test ends. */
export function scratchFolder(files = {}, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'affect-arena-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
