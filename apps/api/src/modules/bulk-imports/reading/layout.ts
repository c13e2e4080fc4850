import {
  MAX_PROFILE_NAME_LENGTH,
  type BulkFieldType,
  type BulkKindName,
  type BulkPreview,
  type BulkSettings,
  type ReadingAnswers,
} from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { headerSignature } from '../../../platform/tabular/mapping/file-columns';
import {
  deleteProfile,
  findProfile,
  saveProfile,
} from '../../../platform/tabular/mapping/profile-store';
import { proposeMapping } from '../../../platform/tabular/mapping/propose-mapping';
import type { ValueType } from '../../../platform/tabular/mapping/value-shapes';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import {
  openTable,
  openUnknownTable,
  type Table,
} from '../../../platform/tabular/reader/open-table';
import { UnreadableFile } from '../../../platform/tabular/reader/problems';
import { wordKey } from '../../../platform/tabular/reader/text-cell';
import type { BulkKind, Field } from '../kinds/bulk-kind';
import { exportHeaders, namesOf } from './field-words';
import { currencyInHeader } from './read-cell';

type Mapping = Pick<BulkSettings, 'columns' | 'defaults'>;
export type Layout = Mapping & { layout: BulkPreview['layout'] };

const SHAPES: Record<BulkFieldType, ValueType> = {
  text: 'text',
  lines: 'text',
  choice: 'text',
  choices: 'text',
  code: 'code',
  email: 'email',
  phone: 'code',
  amount: 'amount',
  count: 'amount',
  day: 'date',
  currency: 'currency',
};

export async function openBulkTable(kind: BulkKind, source: ByteSource, answers: ReadingAnswers) {
  try {
    const known = kind.fields.flatMap((field) => namesOf(kind, field));
    return await openTable(source, known, answers);
  } catch (error) {
    if (!(error instanceof UnreadableFile) || error.problems[0]?.code !== 'noHeader') throw error;
    return openUnknownTable(source, answers);
  }
}

/** A wrong guess at one of these shows at once. Among the others, it could pass unseen. */
const mayBeGuessed = ({ type, isRequired }: Field) =>
  isRequired === true || ['email', 'phone', 'currency'].includes(type);

function proposeLayout(kind: BulkKind, { headers, sample }: Table): Layout {
  const fields = kind.fields.map((field) => ({ ...field, synonyms: namesOf(kind, field) }));
  const proposal = proposeMapping(
    fields.map((field) => ({
      ...field,
      type: SHAPES[field.type],
      // The only column of numbers may be a link's amount, but is not therefore a cost or a stock.
      isRequired: field.isRequired && field.key === 'amount',
    })),
    headers,
    sample.map(({ cells }) => cells),
  );

  const matches = fields.flatMap((field) => {
    const header = proposal[field.key];
    if (header === undefined) return [];
    const isExact = field.synonyms.some((name) => wordKey(name) === wordKey(header));
    return isExact || mayBeGuessed(field) ? [{ field, header, isExact }] : [];
  });
  const known = new Set([
    '',
    ...matches.filter(({ isExact }) => isExact).map(({ header }) => wordKey(header)),
    ...exportHeaders(kind).flatMap(([key, header]) => (key in proposal ? [] : wordKey(header))),
  ]);
  const isKnown =
    matches.every(({ isExact }) => isExact) &&
    headers.every((header) => known.has(wordKey(header)));
  const [currency] = matches
    .filter(({ field }) => field.type === 'amount')
    .flatMap(({ header }) => currencyInHeader(header) ?? []);

  return {
    layout: isKnown ? 'known' : 'proposed',
    columns: Object.fromEntries(matches.map(({ field, header }) => [field.key, header])),
    defaults: currency ? { currency } : {},
  };
}

const ownerOf = ({ institution, merchantId }: Caller) => ({
  institutionId: institution.id,
  merchantId: merchantId ?? undefined,
});

const savedFor = (db: Db, caller: Caller, kind: BulkKindName, headers: string[]) =>
  findProfile(db, ownerOf(caller), { kind, signature: headerSignature(headers) });

/** The mapping that was saved for these headers, or else a proposal. */
export async function chooseLayout(
  db: Db,
  caller: Caller,
  { name, kind }: { name: BulkKindName; kind: BulkKind },
  table: Table,
): Promise<Layout> {
  const saved = await savedFor(db, caller, name, table.headers);
  if (!saved) return proposeLayout(kind, table);

  const { columns, defaults } = saved.definition as Mapping;
  const spelledHere = Object.entries(columns).map(([field, header]) => {
    const own = table.headers.find((each) => wordKey(each) === wordKey(header));
    return [field, own ?? header] as const;
  });
  return { layout: 'saved', columns: Object.fromEntries(spelledHere), defaults };
}

export async function forgetLayout(
  trx: Db,
  caller: Caller,
  { kind, headers }: { kind: BulkKindName; headers: string[] },
): Promise<void> {
  const saved = await savedFor(trx, caller, kind, headers);
  if (saved) await deleteProfile(trx, ownerOf(caller), saved.id);
}

/** Answers are not kept, nor an outlet, an amount to ask or a day: they hold for one file. */
export async function saveLayout(
  trx: Db,
  caller: Caller,
  { kind, headers, now }: { kind: BulkKindName; headers: string[]; now: Date },
  { columns, defaults }: Mapping,
): Promise<void> {
  const { outletId: _o, amount: _a, description: _d, expiresOn: _e, ...lasting } = defaults;
  const id = (await savedFor(trx, caller, kind, headers))?.id;
  const name = `${kind} ${headerSignature(headers)}`.slice(0, MAX_PROFILE_NAME_LENGTH);
  const definition = { version: 1, columns, defaults: lasting };
  await saveProfile(trx, ownerOf(caller), { id, kind, name, headers, definition }, now);
}
