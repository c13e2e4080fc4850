import type { AmountField, RowType, TypesBySide } from '@tajir/contracts';
import { MAX_AMOUNT_MINOR, toDecimal } from '@tajir/domain';
import type { AmountNotation } from '../../../platform/tabular/reader/number-cell';
import { Fault } from '../../../platform/tabular/reader/problems';
import { feesOf, isEntry, NO_AMOUNTS, type RowAmounts } from './feed-row';
import type { RowCells } from './row-cells';

const sizeOf = (amount: bigint) => (amount < 0n ? -amount : amount);
const MONEY_OUT = new Set<RowType>(['refund', 'chargeback', 'reversal', 'debit']);
const isMoneyOut = (type: RowType) => MONEY_OUT.has(type);

/** Reads each row's amounts, gives them the sign of the row's type, and checks that they add up. */
export class AmountReader {
  readonly #cells: RowCells;
  readonly #mainField: AmountField;
  /** Debit and credit columns say which way money went; one column may leave that to the type. */
  readonly #hasDebitColumn: boolean;
  /** The first row of each outgoing type, which shows whether this file writes their minus. */
  readonly #firstOutgoing = new Map<RowType, { row: number; isSigned: boolean }>();

  constructor(cells: RowCells) {
    const { amounts } = cells.layout;
    this.#cells = cells;
    this.#mainField = amounts.amount ? 'amount' : 'netAmount';
    this.#hasDebitColumn = Boolean(amounts[this.#mainField]?.subtract.length);
  }

  read(row: number, type: RowType, currency: string, notation: AmountNotation): RowAmounts | null {
    const cells = this.#cells;
    const problemsBefore = cells.problems.length;
    const originalCurrency = cells.currency('originalCurrency');
    const original = cells.amount('originalAmount', originalCurrency ?? currency, notation);
    const given = cells.amount('amount', currency, notation);
    const net = cells.amount('netAmount', currency, notation);
    const written: RowAmounts = {
      ...NO_AMOUNTS,
      mdr: cells.amount('mdr', currency, notation) ?? 0n,
      dccFee: cells.amount('dccFee', currency, notation) ?? 0n,
      acquirerFee: cells.amount('acquirerFee', currency, notation) ?? 0n,
    };
    if (cells.problems.length > problemsBefore) return null;

    const main = this.#mainField === 'amount' ? given : net;
    if (main === null) return cells.refuseAmount(this.#mainField, new Fault('required'));
    written.amount =
      given ?? (originalCurrency === currency ? original : null) ?? main + feesOf(written);

    if (type === 'payout') return this.#payout(net ?? main);
    const amounts = isEntry(type) ? written : this.#signed(row, type, written, net);
    if (!amounts) return null;

    // A file that leaves the minus off a refund leaves it off the refund's net as well.
    const expected = amounts.amount - feesOf(amounts);
    if (net !== null && net !== expected && (amounts === written || net !== -expected)) {
      const details = { expected: toDecimal(expected, currency) };
      return cells.refuseAmount('netAmount', new Fault('netMismatch', details));
    }
    if (sizeOf(expected) > MAX_AMOUNT_MINOR) {
      return cells.refuseAmount(this.#mainField, new Fault('tooLarge'));
    }

    if (isEntry(type)) return { ...NO_AMOUNTS, amount: expected };
    if (originalCurrency === currency || (original === null && !originalCurrency)) return amounts;
    if (!originalCurrency) return cells.refuseAmount('originalAmount', new Fault('noCurrency'));
    if (original === null) return cells.refuseAmount('originalAmount', new Fault('required'));
    const originalAmount = isMoneyOut(type) ? -sizeOf(original) : sizeOf(original);
    return { ...amounts, originalAmount, originalCurrency };
  }

  /** The type of a row that says only whether it is a credit or a debit. */
  typeBySide(types: TypesBySide, currency: string, notation: AmountNotation): RowType | null {
    const problemsBefore = this.#cells.problems.length;
    const amount = this.#cells.amount('amount', currency, notation);
    if (this.#cells.problems.length > problemsBefore) return null;
    if (amount === null) return this.#refuse(new Fault('required'));
    return amount < 0n ? types.debit : types.credit;
  }

  /** What the bank credited to the merchant, which is a debit in the processor's books. */
  #payout(written: bigint): RowAmounts | null {
    if (this.#hasDebitColumn && written > 0n) return this.#wrongSide();
    return { ...NO_AMOUNTS, amount: sizeOf(written) };
  }

  #signed(row: number, type: RowType, written: RowAmounts, net: bigint | null): RowAmounts | null {
    const { amount } = written;
    if (amount === 0n) return written;
    if (this.#hasDebitColumn) return isMoneyOut(type) === amount < 0n ? written : this.#wrongSide();
    if (!isMoneyOut(type)) {
      if (amount > 0n) return written;
      return type === 'credit' ? this.#wrongSide() : this.#refuse(new Fault('negativeSale'));
    }

    // Among signed refunds, a positive one may be a refund's reversal, so it is not guessed at.
    const isSigned = amount < 0n;
    const first = this.#firstOutgoing.get(type) ?? { row, isSigned };
    this.#firstOutgoing.set(type, first);
    if (first.isSigned !== isSigned) {
      return this.#refuse(new Fault('mixedSigns', { otherRow: first.row }));
    }
    if (isSigned) return written;

    // Where the net is smaller than the refund, the fees were given back rather than charged.
    const feeSign = net !== null && sizeOf(net) === amount - feesOf(written) ? -1n : 1n;
    return {
      ...written,
      amount: -amount,
      mdr: feeSign * written.mdr,
      dccFee: feeSign * written.dccFee,
      acquirerFee: feeSign * written.acquirerFee,
    };
  }

  #wrongSide(): null {
    return this.#refuse(new Fault('wrongSide'));
  }

  #refuse(fault: Fault): null {
    return this.#cells.refuseAmount(this.#mainField, fault);
  }
}
