/** File systems allow 255 bytes. */
export const LONGEST_DISK_NAME = 240;

/** All but plain ASCII, a first dot, a last dot or space, and the first letter of a name that Windows keeps for a device. */
const UNSAFE = /[^\w .,()[\]+=@#-]|^\.|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$))./giu;

/** A stranger's text as the name of one plain file, on any platform: `../a` becomes `%2E.%2Fa`. */
export function diskName(text: string): string {
  return text.replace(UNSAFE, escaped).replace(/[^ -~]/gu, escaped);
}

function escaped(character: string): string {
  const bytes = Array.from(new TextEncoder().encode(character));
  return bytes.map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');
}

/** Undoes `diskName`. A name that it would not have made stands for itself. */
export function textOfDiskName(name: string): string {
  try {
    const text = decodeURIComponent(name);
    return diskName(text) === name ? text : name;
  } catch {
    return name;
  }
}
