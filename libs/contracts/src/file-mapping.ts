import * as v from 'valibot';
import { requiredText, text } from './fields';

export const MAX_HEADER_LENGTH = 200;

/** One of a file's columns, with a few of its values. Card numbers among them are masked. */
export const FileColumn = v.object({ header: v.string(), samples: v.array(v.string()) });
export type FileColumn = v.InferOutput<typeof FileColumn>;

/** Where a field's value comes from: a column, by its header, or one value for every row. */
export const FieldSource = v.union([
  v.strictObject({ column: requiredText(MAX_HEADER_LENGTH) }),
  v.strictObject({ constant: text(200) }),
]);
export type FieldSource = v.InferOutput<typeof FieldSource>;

export const FlatMapping = v.record(v.string(), FieldSource);
export type FlatMapping = v.InferOutput<typeof FlatMapping>;

export const MAX_PROFILE_NAME_LENGTH = 60;

export const SavedProfileName = requiredText(MAX_PROFILE_NAME_LENGTH);
