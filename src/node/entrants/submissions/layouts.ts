/** How a course site names what one student handed in. Without a `file`, it is a folder of their files. */
interface Layout {
  readonly pattern: RegExp;
  /** Whether a file of anybody's might have such a name by chance. */
  readonly isVague?: boolean;
  /** What the site adds to a file's name when it is handed in again. */
  readonly repeat?: RegExp;
}

const LAYOUTS: readonly Layout[] = [
  // Moodle: `Ann Lee_1000_assignsubmission_file/`, or without folders `Ann Lee_1000_assignsubmission_file_Bot.ts`.
  { pattern: /^(?<name>.*)_(?<id>\d+)_assignsubmission_[a-z]+(_(?<file>.+)?)?$/s },
  // Canvas: `leeann_LATE_1010_55002_Bot-1.ts`.
  {
    pattern: /^(?<name>.*?)(?<late>[_-](LATE|late))?_(?<id>\d+)_(?<upload>\d+)_(?<file>.+)$/s,
    isVague: true,
    repeat: /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.team)?\.\w+$)/,
  },
  // Canvas, for typed text or an address: `leeann_1010_text.html`.
  { pattern: /^(?<name>.*?)(?<late>[_-](LATE|late))?_(?<id>\d+)_(?<file>(text|link)\.html)$/s },
];

/** What a site's name for a file or a folder says. */
export interface Label {
  readonly name: string;
  readonly siteId: string;
  readonly late: boolean;
  /** Rises with each file that is handed in. */
  readonly upload: number;
  readonly file: string | undefined;
  /** `file` without what the site may have added. */
  readonly original: string | undefined;
  readonly isVague: boolean;
}

export function labelOf(fileName: string): Label | undefined {
  for (const { pattern, repeat, isVague = false } of LAYOUTS) {
    const parts = pattern.exec(fileName.normalize())?.groups;
    if (parts === undefined) continue;
    const { name = '', id = '', late, upload = 0, file } = parts;
    const original = repeat === undefined ? file : file?.replace(repeat, '');
    return { name: name.trim() || id, siteId: id, late: !!late, upload: Number(upload), file, original, isVague };
  }
  return undefined;
}

/** Whether these are the children of a site's download: one surely is, or half of them seem to be. */
export function isDownload(fileNames: readonly string[]): boolean {
  const labels = fileNames.flatMap((name) => labelOf(name) ?? []);
  return labels.some(({ isVague }) => !isVague) || (labels.length > 0 && 2 * labels.length >= fileNames.length);
}
