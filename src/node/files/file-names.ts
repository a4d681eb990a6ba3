const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]|^[-. ]|[. ]$/gu;
const DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;
/** Of the usual 255, this leaves room for a number, an ending and a draft's marks. */
const MOST_BYTES = 200;

/** A name that any system takes for a file, and that is neither hidden nor like a flag. */
export function fileNameOf(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(MOST_BYTES));
  return text.slice(0, read).replace(FORBIDDEN, '_').replace(DEVICE, '_') || '_';
}

/** Hands out file names that differ even where letter case does not count. */
export class FileNames {
  private readonly taken = new Set<string>();

  take(text: string): string {
    const first = fileNameOf(text.normalize());
    let name = first;
    for (let copy = 2; this.taken.has(name.toLowerCase()); copy++) name = `${first} (${copy})`;
    this.taken.add(name.toLowerCase());
    return name;
  }
}
