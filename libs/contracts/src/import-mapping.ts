import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, IdParams, Instant } from './fields';
import { FileColumn, MAX_HEADER_LENGTH, SavedProfileName } from './file-mapping';
import { ReadingAnswers, ReadingQuestion, ReadingReport } from './file-reading';
import { importCall } from './import-endpoints';
import { CHOICE_FIELDS } from './import-fields';
import { ImportProfile } from './import-profile';
import { FEED_KINDS, ImportProblem } from './imports';

const MAX_FILE_COLUMNS = 1000;

export const SavedProfile = v.object({
  id: v.string(),
  profile: ImportProfile,
  /** The file's whole header. A file with the same columns, in any order, is recognised. */
  headers: v.array(v.string()),
  updatedAt: Instant,
});
export type SavedProfile = v.InferOutput<typeof SavedProfile>;

const ProfileToSave = v.object({
  profile: v.strictObject({ ...ImportProfile.entries, name: SavedProfileName }),
  headers: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(MAX_HEADER_LENGTH))),
    v.nonEmpty(),
    v.maxLength(MAX_FILE_COLUMNS),
  ),
});
export type ProfileToSave = v.InferOutput<typeof ProfileToSave>;

const FeedColumn = v.object({
  ...FileColumn.entries,
  /** All its different values, where it has only a few. */
  words: v.array(v.string()),
});
export type FeedColumn = v.InferOutput<typeof FeedColumn>;

/** A file's columns, and a first guess at how to read them. */
export const MappingProposal = v.object({
  headerRow: v.number(),
  sheet: ReadingReport.entries.sheet,
  sheets: ReadingReport.entries.sheets,
  columns: v.array(FeedColumn),
  /** The kind of feed that the file most resembles. */
  kind: v.picklist(FEED_KINDS),
  /** One for each kind, since the user may know better. */
  profiles: v.array(ImportProfile),
  /** The saved profile for these very columns, which is then the one proposed. */
  savedId: v.nullable(v.string()),
  /** What the file's words would most likely mean in each field. */
  meanings: v.record(v.picklist(CHOICE_FIELDS), v.record(v.string(), v.string())),
});
export type MappingProposal = v.InferOutput<typeof MappingProposal>;

const TrialRow = v.object({
  number: v.number(),
  /** By field: instants in RFC 3339, amounts as decimals. Null for a row that has problems. */
  values: v.nullable(v.record(v.string(), v.string())),
  problems: v.array(ImportProblem),
});
export type TrialRow = v.InferOutput<typeof TrialRow>;

/** A file's first rows as a profile reads them, and then the next few that have problems. */
export const MappingTrial = v.object({
  rows: v.array(TrialRow),
  /** Those that keep any row from being read. */
  problems: v.array(ImportProblem),
  questions: v.array(ReadingQuestion),
  reading: v.nullable(ReadingReport),
});
export type MappingTrial = v.InferOutput<typeof MappingTrial>;

const TablePlace = v.pick(ReadingAnswers, ['sheet', 'headerRow']);
export type TablePlace = v.InferOutput<typeof TablePlace>;

export const importMappingEndpoints = {
  proposeImportMapping: defineEndpoint({
    ...importCall,
    summary: "Get the columns of an import's file, with a proposed profile",
    method: 'GET',
    path: '/imports/{id}/mapping',
    params: IdParams,
    query: TablePlace,
    response: MappingProposal,
  }),

  tryImportMapping: defineEndpoint({
    ...importCall,
    summary: "Read the first rows of an import's file through a profile, and store nothing",
    method: 'POST',
    path: '/imports/{id}/mapping/trial',
    params: IdParams,
    body: v.object({ profile: ImportProfile, merchantId: v.optional(Code), ...TablePlace.entries }),
    response: MappingTrial,
  }),

  listImportProfiles: defineEndpoint({
    ...importCall,
    summary: "List the institution's saved profiles for feeds",
    method: 'GET',
    path: '/import-profiles',
    response: v.object({ data: v.array(SavedProfile) }),
  }),

  createImportProfile: defineEndpoint({
    ...importCall,
    summary: 'Save a profile, by which files with the same columns are then recognised',
    method: 'POST',
    path: '/import-profiles',
    body: ProfileToSave,
    status: 201,
    response: SavedProfile,
  }),

  updateImportProfile: defineEndpoint({
    ...importCall,
    summary: 'Replace a saved profile. Files that were read through it stay as they are',
    method: 'PUT',
    path: '/import-profiles/{id}',
    params: IdParams,
    body: ProfileToSave,
    response: SavedProfile,
  }),

  deleteImportProfile: defineEndpoint({
    ...importCall,
    summary: 'Delete a saved profile',
    method: 'DELETE',
    path: '/import-profiles/{id}',
    params: IdParams,
    response: 'empty',
  }),

  downloadImportProfile: defineEndpoint({
    ...importCall,
    summary: 'Download a saved profile as JSON, in the form in which it is created',
    method: 'GET',
    path: '/import-profiles/{id}/file',
    params: IdParams,
    response: 'file',
  }),
};
