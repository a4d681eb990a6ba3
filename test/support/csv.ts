import Papa from 'papaparse';

/** The rows of a CSV file, as texts by heading. Throws if it is malformed or a row has the wrong number of cells. */
export function csvRows(file) {
  const { data, errors } = Papa.parse(String(file), { header: true, delimiter: ',', skipEmptyLines: true });
  if (errors.length > 0) throw new Error(errors[0].message);
  return data;
}
