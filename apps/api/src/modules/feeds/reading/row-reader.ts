import { MAX_CODE_LENGTH, TRANSACTION_SOURCES } from '@tajir/contracts';
import { maskCardNumber, maskCardNumbersIn, zoneClock, type ZoneClock } from '@tajir/domain';
import { readDate, type DateOrder } from '../../../platform/tabular/reader/date-cell';
import type { Notation } from '../../../platform/tabular/reader/notation';
import type { TableRow } from '../../../platform/tabular/reader/open-table';
import { Fault, type Problem } from '../../../platform/tabular/reader/problems';
import { readZone } from '../../../platform/tabular/reader/zone-cell';
import { ROW_TYPES, type ImportProfile, type TextField } from '../profiles/import-profile';
import { AmountReader } from './amount-reader';
import { isTransaction, type FeedRow } from './feed-row';
import type { Layout } from './layout';
import { RowCells } from './row-cells';
import { maskValidCardNumbers } from './valid-card-numbers';

const MAX_REFERENCE_LENGTH = 128;
const SHORTEST_CARD_NUMBER = 13;

export interface FeedSettings {
  profile: ImportProfile;
  /** The institution's. Days are cut in it. */
  timeZone: string;
  /** For a file that does not name its merchant. */
  merchantCode?: string | undefined;
}

/** Turns the rows of one file into feed rows, or says what is wrong with them. */
export class RowReader {
  readonly #settings: FeedSettings;
  readonly #cells: RowCells;
  readonly #amounts: AmountReader;
  readonly #institutionClock: ZoneClock;
  readonly #fileClock: ZoneClock;
  /** The current row's card number, if the file gives it in full. */
  #fullCardNumber: string | undefined;

  constructor(layout: Layout, settings: FeedSettings) {
    const { profile, timeZone } = settings;
    this.#settings = settings;
    this.#cells = new RowCells(layout);
    this.#amounts = new AmountReader(this.#cells);
    this.#institutionClock = zoneClock(timeZone);
    this.#fileClock = profile.timeZone ? zoneClock(profile.timeZone) : this.#institutionClock;
  }

  read(row: TableRow, { dateOrder, decimalMark }: Notation): FeedRow | Problem[] {
    const cells = this.#cells;
    cells.moveTo(row);
    cells.require('type');
    cells.require('transactionDate');
    cells.require('settlementDate');
    cells.require('currency');

    const cardNumber = this.#cardNumber();
    const merchantId = this.#merchantId();
    const type = cells.choice('type', ROW_TYPES);
    const clock = cells.read('timeZone', readZone) ?? this.#fileClock;
    const transactionDate = this.#instant(clock, dateOrder);
    const settlementDate = this.#settlementDay(clock, dateOrder);
    const currency = cells.currency('currency');
    const notation = { decimalMark, isInMinorUnits: this.#settings.profile.isInMinorUnits };
    const amounts = type && currency && this.#amounts.read(row.number, type, currency, notation);
    if (!merchantId || !type || !transactionDate || !settlementDate || !currency || !amounts) {
      return cells.problems;
    }

    const isEntry = !isTransaction(type);
    const rrn = this.#identifier('rrn');
    const feedRow: FeedRow = {
      number: row.number,
      type,
      merchantId,
      merchantName: cells.text('merchantName'),
      outletId: this.#identifier('outletId'),
      outletName: cells.text('outletName'),
      terminalId: this.#identifier('terminalId'),
      terminalName: cells.text('terminalName'),
      transactionDate,
      settlementDate,
      currency,
      cardNumber,
      authorizationCode: this.#shortCode('authorizationCode'),
      rrn: rrn && maskValidCardNumbers(rrn),
      entryMode: this.#shortCode('entryMode'),
      countryCode: this.#shortCode('countryCode'),
      cardType: this.#shortCode('cardType'),
      batchNumber: this.#identifier('batchNumber'),
      issuerCountry: this.#shortCode('issuerCountry'),
      responseMessage: cells.text('responseMessage'),
      source: cells.choice('source', TRANSACTION_SOURCES),
      reference: this.#identifier(isEntry ? 'entryReference' : 'reference', MAX_REFERENCE_LENGTH),
      description: isEntry ? cells.text('description') : null,
      ...amounts,
    };
    return cells.problems.length > 0 ? cells.problems : feedRow;
  }

  #cardNumber(): string | null {
    const written = this.#cells.code('cardNumber', MAX_CODE_LENGTH) ?? '';
    const masked = maskCardNumber(written);
    const digits = masked === written ? '' : written.replace(/\D/g, '');
    this.#fullCardNumber = digits.length >= SHORTEST_CARD_NUMBER ? digits : undefined;
    return masked || null;
  }

  /** Identifiers may rightly be as long as a card number, and masking one would change a key. */
  #identifier(field: TextField, maxLength = MAX_CODE_LENGTH): string | null {
    const code = this.#cells.code(field, maxLength);
    if (this.#fullCardNumber && code?.includes(this.#fullCardNumber)) {
      return this.#cells.refuse(field, new Fault('holdsCardNumber'));
    }
    return code || null;
  }

  #shortCode(field: TextField): string | null {
    const code = this.#cells.code(field, MAX_CODE_LENGTH);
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
  #settlementDay(rowClock: ZoneClock, order: DateOrder): string | null {
    const columnClock = this.#cells.read('settlementTimeZone', readZone) ?? rowClock;
    return this.#cells.read('settlementDate', (cell) => {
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
