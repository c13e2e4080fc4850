import {
  isMapped,
  type AmountField,
  type AmountSource,
  type ImportProfile,
  type MappingProposal,
  type ProfileColumn,
  type ProfileField,
  type TextField,
  type TextSource,
} from '@tajir/contracts';

export type MappedFile = Pick<MappingProposal, 'columns' | 'meanings'>;

/** What each part of the form is given. */
export interface ProfileEditing {
  profile: ImportProfile;
  onChange: (profile: ImportProfile) => void;
  file: MappedFile;
}

export const columnNamed = (header: string): ProfileColumn => ({
  headers: [header],
  isOptional: false,
});

export const headersOf = (columns: ProfileColumn[]) =>
  columns.map(({ headers }) => headers[0] ?? '');

export function withText(
  profile: ImportProfile,
  field: TextField,
  source: TextSource | undefined,
): ImportProfile {
  return { ...profile, texts: { ...profile.texts, [field]: source } };
}

export function withAmount(
  profile: ImportProfile,
  field: AmountField,
  source: AmountSource,
): ImportProfile {
  return { ...profile, amounts: { ...profile.amounts, [field]: source } };
}

/** Without the fields that were begun and left empty. */
export function tidied(profile: ImportProfile): ImportProfile {
  const mapped = (sources: object) =>
    Object.fromEntries(
      Object.entries(sources).filter(([field]) => isMapped(profile, field as ProfileField)),
    );
  return { ...profile, texts: mapped(profile.texts), amounts: mapped(profile.amounts) };
}

/** The file's columns that no field reads. */
export function unreadHeaders(profile: ImportProfile, { columns }: MappedFile): string[] {
  const { texts, amounts } = tidied(profile);
  const read = headersOf([
    ...Object.values(texts).flatMap((source) => ('columns' in source ? source.columns : [])),
    ...Object.values(amounts).flatMap(({ add, subtract }) => [...add, ...subtract]),
  ]);
  return columns.map(({ header }) => header).filter((header) => !read.includes(header));
}
