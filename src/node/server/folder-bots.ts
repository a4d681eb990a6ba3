import { join, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import type { FolderBot, FolderListing } from '../../formats/folder-listing.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { type Applicant, findApplicants } from '../entrants/applicants.ts';
import { compileContestant } from '../entrants/contestant.ts';
import type { ContestantSource } from '../entrants/sources.ts';
import { realPath, statOf } from '../files/input-files.ts';

/** Finds a folder's bots as a tournament does, and compiles each as `battle` does, so they may import each other. */
export async function compileFolder(folder: string): Promise<Pick<FolderListing, 'bots' | 'problem'>> {
  let applicants: Applicant[];
  try {
    // With its separator, a folder called Walls is not taken for the bundled bot.
    applicants = findApplicants([], [join(folder, sep)], { wantsTeams: undefined });
  } catch (error) {
    return { bots: [], problem: complaintIn(error) };
  }
  const compiled = new Map<string, BotBundle>();
  const bots: FolderBot[] = [];
  for (const { name, source, property } of applicants) {
    const savedAt = Math.max(0, ...property.map((path) => statOf(path)?.mtimeMs ?? 0));
    try {
      if (source instanceof InputError) throw source;
      checkInside(source, folder);
      bots.push({ name, savedAt, ...(await compileContestant(source, {}, compiled)) });
    } catch (error) {
      bots.push({ name, savedAt, error: complaintIn(error) });
    }
  }
  return { bots };
}

/** A link or a `.team` file can lead to any file, and whatever is compiled is served. */
function checkInside(source: ContestantSource, folder: string): void {
  for (const code of 'members' in source ? source.members : [source]) {
    if ('file' in code && !realPath(code.file).startsWith(join(realPath(folder), sep))) {
      throw new InputError(`${code.file} leads outside ${folder}, so it is not served. Copy it into that folder.`);
    }
  }
}

function complaintIn(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}
