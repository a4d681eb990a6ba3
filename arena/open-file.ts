import { checkRecordingSize, InputError } from 'affect-arena';
import { changeSetup } from './model/current-setup.ts';
import { addDraft } from './model/drafts.ts';
import { fightWith } from './model/fight.ts';
import { WORKSPACE } from './model/folder.ts';
import { addJar } from './model/jars.ts';
import { openRecording, panel, problem, showError } from './state.ts';
import { readText } from './ui/text-file.ts';

/** A kind of file that the battle's page opens. */
export interface FileKind {
  readonly endings: readonly string[];
  /** What it is called, and what opening one does. */
  readonly about: string;
  open(file: File): Promise<void>;
}

const MAX_TEXT_MEGABYTES = 1;

export const REPLAY_FILE: FileKind = {
  endings: ['.replay'],
  about: 'a .replay file to watch it',
  async open(file) {
    checkRecordingSize(file.size, file.name);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new InputError(`${file.name} cannot be read. Choose it again.`);
    });
    openRecording(new Uint8Array(bytes), file.name);
  },
};

export const BOT_FILE: FileKind = {
  endings: ['.ts', '.js', '.mts', '.mjs'],
  about: 'a .ts or .js bot to edit it',
  async open(file) {
    if (WORKSPACE === 'folder')
      throw new InputError(`This arena watches a folder. Save ${file.name} there to enter it.`);
    addDraft(await readText(file, MAX_TEXT_MEGABYTES));
    panel.value = 'editor';
  },
};

const JAR_FILE: FileKind = {
  endings: ['.jar'],
  about: "a Java robot's .jar to fight it",
  open: async (file) => fightWith(await addJar(file)),
};

export const MAP_FILE: FileKind = {
  endings: ['.json', '.jsonc', '.json5'],
  about: 'a .json map to fight on it',
  async open(file) {
    const { parseMap } = await import('../src/formats/map-text.ts');
    const map = parseMap(await readText(file, MAX_TEXT_MEGABYTES), file.name);
    changeSetup({ map, ownMap: { name: file.name, map } });
    panel.value = 'setup';
  },
};

/** What can be dropped on the page. */
export const FILE_KINDS = [REPLAY_FILE, BOT_FILE, JAR_FILE, MAP_FILE];

/** Opens a file as its ending says, or else as `kind`, and says whether that worked. If not, the page says why. */
export async function openFile(file: File, kind?: FileKind): Promise<boolean> {
  const { open } =
    FILE_KINDS.find(({ endings }) => endings.some((end) => file.name.toLowerCase().endsWith(end))) ?? kind ?? {};
  problem.value = null;
  try {
    if (open === undefined) {
      const kinds = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(FILE_KINDS.map(({ about }) => about));
      throw new InputError(`${file.name} is not a file that the arena opens. Drop ${kinds}.`);
    }
    await open(file);
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}
