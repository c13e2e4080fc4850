import { AMOUNT_FIELDS, ImportProfile, TEXT_FIELDS, type ProfileField } from '@tajir/contracts';
import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { fieldOf, type Feed } from '../kinds/feed';
import { reportTexts } from '../kinds/report-texts';

/** The report's columns that fill a field, in each language. */
function columnsFor(feed: Feed, field: ProfileField) {
  const keys = feed.report.columns.map(({ key }) => key);
  return keys
    .filter((key) => fieldOf(feed, key) === field)
    .flatMap((key) =>
      LANGUAGES.map((language) => {
        const { columns, choices } = reportTexts(feed, language);
        return { header: columns[key] ?? key, choices: choices[key] ?? {} };
      }),
    );
}

function headersFor(feed: Feed, field: ProfileField): string[] {
  const own = columnsFor(feed, field).map(({ header }) => header);
  return [...own, ...(feed.otherHeaders[field] ?? [])];
}

/** Turns each language's `{ sale: 'Sale' }` round, into `{ Sale: 'sale' }`. */
function wordsFor(feed: Feed, field: ProfileField): Record<string, string> {
  const words = columnsFor(feed, field).flatMap(({ choices }) =>
    Object.entries(choices).map(([choice, word]) => [word, choice] as const),
  );
  return { ...Object.fromEntries(words), ...feed.otherWords?.[field] };
}

/** The layout of a feed's export, in any of its languages, so that an export imports again. */
export function nativeProfileOf(feed: Feed): ImportProfile {
  function sourcesOf(fields: readonly ProfileField[], sourceOf: (field: ProfileField) => object) {
    const present = fields.filter((field) => headersFor(feed, field).length > 0);
    return Object.fromEntries(present.map((field) => [field, sourceOf(field)]));
  }
  const column = (field: ProfileField) => [
    { headers: headersFor(feed, field), isOptional: !feed.required.includes(field) },
  ];

  const texts = sourcesOf(TEXT_FIELDS, (field) => ({
    columns: column(field),
    words: wordsFor(feed, field),
  }));
  return v.parse(ImportProfile, {
    version: 1,
    name: 'native',
    kind: feed.kind,
    texts: { ...texts, ...(texts.reference && { entryReference: texts.reference }) },
    amounts: sourcesOf(AMOUNT_FIELDS, (field) => ({ add: column(field) })),
  });
}
