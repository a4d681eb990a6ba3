import { InputError } from './input-error.ts';

const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
/** How PNG, JPEG, GIF and PDF files begin, read as Latin-1. */
const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|%PDF-)/;

/** The text of a user's file, which must be UTF-8: anything else would be misread in silence, so it throws an `InputError`. */
export function textOfFile(bytes: Uint8Array, file: string): string {
  if (WORKBOOK.test(file))
    throw new InputError(`${file} is a workbook. Export its sheet as CSV UTF-8, and use that file.`);
  if (PICTURE.test(String.fromCharCode(...bytes.subarray(0, 6))))
    throw new InputError(`${file} is a picture or a PDF, and not a text file. Choose another file.`);
  const cure = /\.(csv|tsv|txt)$/i.test(file) ? 'In your spreadsheet, save it as CSV UTF-8' : 'Save it as UTF-8';
  const refusal = new InputError(`${file} is not UTF-8 text. ${cure}.`);
  // UTF-16 can pass for UTF-8, but for its zero bytes.
  if (bytes.includes(0)) throw refusal;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refusal;
  }
}
