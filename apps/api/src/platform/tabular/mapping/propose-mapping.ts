import { wordKey } from '../reader/text-cell';
import { shareOfType, type ValueType } from './value-shapes';

export interface MappableField<Key extends string = string> {
  key: Key;
  /** The headers that it goes by in any language, best first. */
  synonyms: readonly string[];
  type: ValueType;
  isRequired?: boolean | undefined;
}

interface Column {
  header: string;
  cells: string[];
}

const SAME_NAME = 2;
/** Values of these types are seldom anything else, so they can be told without a name. */
const TELLING_TYPES: readonly ValueType[] = ['currency', 'email', 'card'];
const SHAPELESS_TYPES: readonly ValueType[] = ['text', 'code'];

/** `TxnDate`, `txn_date` and `Txn. date` have the same words, as have `المبلغ` and `مبلغ`. */
function wordsOf(header: string): string[] {
  return header
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map((word) => wordKey(word).replace(/^ال(?=...)/, ''))
    .filter((word) => word !== '');
}

/** `SAME_NAME` for the synonym itself, and up to 1 for a header that has all its words. */
function likenessOf(header: string, synonym: string): number {
  const [own, wanted] = [wordsOf(header), wordsOf(synonym)];
  if (own.join('') === wanted.join('') || wordKey(header) === wordKey(synonym)) return SAME_NAME;
  return wanted.every((word) => own.includes(word)) ? wanted.length / own.length : 0;
}

function scoreOf({ synonyms, type }: MappableField, { header, cells }: Column): number {
  const likeness = Math.max(
    0,
    ...synonyms.map((synonym, rank) => likenessOf(header, synonym) * (1 - rank / 1000)),
  );
  const isOtherType = (shareOfType(cells, type) ?? 1) < 0.5;
  if (!isOtherType) return likeness;
  // A column of the very name stays a candidate, so that its faulty values are reported.
  return likeness > 1 ? 0.1 : 0;
}

/** The one column whose values are all of a field's type. Among several, none is guessed at. */
function onlyColumnShaped({ type, isRequired }: MappableField, columns: Column[]) {
  const canTell = TELLING_TYPES.includes(type) || (isRequired && !SHAPELESS_TYPES.includes(type));
  const shaped = canTell ? columns.filter(({ cells }) => shareOfType(cells, type) === 1) : [];
  return shaped.length === 1 ? shaped[0] : undefined;
}

/**
 * The header of the best column for each field: by its name, or else by the shape of its values.
 * A column serves one field, and of two fields that fit it equally the earlier has it.
 */
export function proposeMapping<Key extends string>(
  fields: readonly MappableField<Key>[],
  headers: readonly string[],
  rows: readonly (readonly string[])[],
): Partial<Record<Key, string>> {
  const columns = headers
    .map((header, index) => ({ header, cells: rows.map((row) => row[index] ?? '') }))
    .filter(({ header }) => wordKey(header) !== '');
  const free = new Set(columns);
  const mapping: Partial<Record<Key, string>> = {};

  function assign({ key }: MappableField<Key>, column: Column | undefined) {
    if (column && mapping[key] === undefined && free.delete(column)) mapping[key] = column.header;
  }

  fields
    .flatMap((field) => columns.map((column) => ({ field, column, score: scoreOf(field, column) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .forEach(({ field, column }) => assign(field, column));
  for (const field of fields) assign(field, onlyColumnShaped(field, [...free]));
  return mapping;
}
