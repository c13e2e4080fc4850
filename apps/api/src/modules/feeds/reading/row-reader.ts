import {
  DETAIL_FIELDS,
  MAX_CODE_LENGTH,
  TEXT_FIELDS,
  TRANSACTION_SOURCES,
  typesBySide,
  type DateOrder,
  type DetailField,
  type ImportProfile,
  type ReadingAnswers,
  type ReadingNote,
  type RowType,
  type TextField,
  type TypesBySide,
} from '@tajir/contracts';
import {
  maskCardNumber,
  maskCardNumbersIn,
  maskValidCardNumbers,
  zoneClock,
  type ZoneClock,
} from '@tajir/domain';
import { readDate } from '../../../platform/tabular/reader/date-cell';
import type { Notation } from '../../../platform/tabular/reader/notation';
import type { TableRow } from '../../../platform/tabular/reader/open-table';
import { Fault, type Problem } from '../../../platform/tabular/reader/problems';
import { readZone } from '../../../platform/tabular/reader/zone-cell';
import type { Feed } from '../kinds/feed';
import { FEEDS } from '../kinds/feeds';
import type { ProfileChoice } from '../profiles/built-in-profiles';
import { AmountReader } from './amount-reader';
import { DETAILS } from './details';
import { blankRow, isEntry, NO_AMOUNTS, type FeedRow } from './feed-row';
import type { Layout } from './layout';
import { RowCells } from './row-cells';

const MAX_REFERENCE_LENGTH = 128;
const SHORTEST_CARD_NUMBER = 13;
/** What a spreadsheet makes of the code `0412E7`: a number longer than any code, ending in zeros. */
const MULTIPLIED_CODE = /^(?=\d{7})[1-9]\d{0,3}0+$/;

export interface FeedSettings {
  profile: ProfileChoice;
  /** The institution's. Days are cut in it. */
  timeZone: string;
  /** For a file that does not name its merchant. */
  merchantCode?: string | undefined;
  answers?: ReadingAnswers | undefined;
}

/** Turns the rows of one file into feed rows, or says what is wrong with them. */
export class RowReader {
  readonly #settings: FeedSettings & { profile: ImportProfile };
  readonly #feed: Feed;
  readonly #types: RowType[];
  readonly #typesBySide: TypesBySide | undefined;
  readonly #required: TextField[];
  /** Those that the file has. */
  readonly #details: DetailField[];
  readonly #cells: RowCells;
  readonly #amounts: AmountReader;
  readonly #institutionClock: ZoneClock;
  readonly #fileClock: ZoneClock;
  /** The current row's card number, if the file gives it in full. */
  #fullCardNumber: string | undefined;

  constructor(layout: Layout, settings: FeedSettings & { profile: ImportProfile }) {
    const { profile, timeZone } = settings;
    this.#settings = settings;
    this.#feed = FEEDS[profile.kind];
    this.#types = this.#feed.stores.flatMap(({ types }) => types);
    this.#typesBySide = typesBySide(profile);
    this.#required = TEXT_FIELDS.filter(
      (field) => this.#feed.required.includes(field) && !(field === 'type' && this.#typesBySide),
    );
    this.#details = DETAIL_FIELDS.filter((field) => layout.texts[field]);
    this.#cells = new RowCells(layout);
    this.#amounts = new AmountReader(this.#cells);
    this.#institutionClock = zoneClock(timeZone);
    this.#fileClock = profile.timeZone ? zoneClock(profile.timeZone) : this.#institutionClock;
  }

  read(tableRow: TableRow, { dateOrder, decimalMark }: Notation): FeedRow | Problem[] {
    const cells = this.#cells;
    cells.moveTo(tableRow);
    for (const field of this.#required) cells.require(field);

    const cardNumber = this.#cardNumber();
    const merchantId = this.#merchantId();
    const namedType = cells.has('type')
      ? cells.choice('type', this.#types)
      : this.#feed.defaultType;
    const clock = cells.read('timeZone', readZone) ?? this.#fileClock;
    const transactionDate = this.#instant(clock, dateOrder);
    const settlementClock = cells.read('settlementTimeZone', readZone) ?? clock;
    const settlementDate = this.#day('settlementDate', settlementClock, dateOrder);
    const currency = cells.currency('currency');
    const notation = { decimalMark, isInMinorUnits: this.#settings.profile.isInMinorUnits };
    const type =
      this.#typesBySide && currency
        ? this.#amounts.typeBySide(this.#typesBySide, currency, notation)
        : namedType;
    const amounts =
      type && currency ? this.#amounts.read(tableRow.number, type, currency, notation) : NO_AMOUNTS;
    if (!merchantId || !type || cells.problems.length > 0) return cells.problems;

    const row = Object.assign(blankRow(tableRow.number, type, merchantId), amounts);
    row.transactionDate = transactionDate;
    row.settlementDate = settlementDate;
    row.currency = currency;
    row.cardNumber = cardNumber;
    row.postingDate = this.#day('postingDate', clock, dateOrder);
    for (const field of this.#details) row[field] = this.#detail(field);
    row.rrn &&= maskValidCardNumbers(row.rrn);
    row.source = cells.choice('source', TRANSACTION_SOURCES);
    row.reference = this.#identifier(
      isEntry(type) ? 'entryReference' : 'reference',
      MAX_REFERENCE_LENGTH,
    );
    this.#feed.complete?.(row, cells, notation);
    return cells.problems.length > 0 ? cells.problems : row;
  }

  /** What was mended in the rows so far. */
  notes(): ReadingNote[] {
    return this.#cells.notes.all();
  }

  #detail(field: DetailField): string | null {
    const [style] = DETAILS[field];
    if (style === 'text') return this.#cells.text(field);
    return style === 'identifier' ? this.#identifier(field) : this.#shortCode(field);
  }

  #cardNumber(): string | null {
    const written = this.#cells.code('cardNumber', MAX_CODE_LENGTH) ?? '';
    const masked = maskCardNumber(written);
    const digits = masked === written ? '' : written.replace(/\D/g, '');
    this.#fullCardNumber = digits.length >= SHORTEST_CARD_NUMBER ? digits : undefined;
    return masked || null;
  }

  #identifier(field: TextField, maxLength = MAX_CODE_LENGTH): string | null {
    const code = this.#cells.code(field, maxLength);
    if (this.#fullCardNumber && code?.includes(this.#fullCardNumber)) {
      return this.#cells.refuse(field, new Fault('holdsCardNumber'));
    }
    return code || null;
  }

  #shortCode(field: TextField): string | null {
    const code = this.#cells.code(field, MAX_CODE_LENGTH);
    if (field === 'authorizationCode' && code && MULTIPLIED_CODE.test(code)) {
      return this.#cells.refuse(field, new Fault('lostDigits'));
    }
    return code && code.length >= SHORTEST_CARD_NUMBER ? maskCardNumbersIn(code) : code || null;
  }

  #merchantId(): string | null {
    const { merchantCode } = this.#settings;
    const cells = this.#cells;
    if (merchantCode === undefined) {
      const field = cells.layout.texts.merchantId ? 'merchantId' : 'merchantAccount';
      cells.require(field);
      return this.#identifier(field);
    }
    const written = this.#identifier('merchantId');
    if (written === null || written === merchantCode) return merchantCode;
    return cells.refuse('merchantId', new Fault('otherMerchant', { merchantId: merchantCode }));
  }

  #instant(rowClock: ZoneClock, order: DateOrder): Date | null {
    return this.#cells.read('transactionDate', (cell) => {
      const date = readDate(cell, order);
      if (date instanceof Fault) return date;
      const clock = date.zone ? readZone(date.zone) : rowClock;
      if (clock instanceof Fault) return clock;
      return clock.toInstant(`${date.day} ${date.time ?? '00:00:00'}`);
    });
  }

  /** A bare day stands as written; a time on another clock falls on the institution's day. */
  #day(field: TextField, columnClock: ZoneClock, order: DateOrder): string | null {
    return this.#cells.read(field, (cell) => {
      const date = readDate(cell, order);
      if (date instanceof Fault) return date;
      if (!date.time) return date.day;
      const clock = date.zone ? readZone(date.zone) : columnClock;
      if (clock instanceof Fault) return clock;
      const instant = clock.toInstant(`${date.day} ${date.time}`);
      return this.#institutionClock.toWallTime(instant).slice(0, 10);
    });
  }
}
