/**
 * A report's English headers are in Title Case, which the programs that read its spreadsheets rely on.
 * People are shown this instead. Acronyms stay as they are.
 */
export const inSentenceCase = (header: string) =>
  header.replace(/(?<=[ -])[A-Z](?=[a-z])/g, (initial) => initial.toLowerCase());
