import { EXCEPTION_RULES, type ExceptionKind, type PaymentException } from '@tajir/contracts';
import { addBusinessDays, toDecimal } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isInScope } from '../../merchants';
import { doubleCharge } from './double-charge';
import type { Finding, Inspection, Rule } from './findings';
import { notPaidOut } from './not-paid-out';
import { notSettled } from './not-settled';
import { wrongFee } from './wrong-fee';

const RULES: Record<ExceptionKind, Rule> = {
  not_settled: notSettled,
  not_paid_out: notPaidOut,
  wrong_fee: wrongFee,
  double_charge: doubleCharge,
};

const BUSINESS_DAYS_ALLOWED: Partial<Record<ExceptionKind, number>> = {
  not_settled: EXCEPTION_RULES.settlementBusinessDays,
  not_paid_out: EXCEPTION_RULES.payoutBusinessDays,
};

/** Materialized, or the planner could run the rules again for each merchant that it joins. */
export function exceptionRows(db: Db, inspection: Inspection) {
  const rules = Object.values(RULES).map((rule) => rule(inspection));
  const findings = sql<Finding>`(
    WITH found AS MATERIALIZED (${sql.join(rules, sql` UNION ALL `)}) SELECT * FROM found
  )`;

  return db
    .selectFrom(findings.as('f'))
    .innerJoin('merchants', 'merchants.id', 'f.merchant_id')
    .leftJoin('outlets', 'outlets.id', 'f.outlet_id')
    .leftJoin('terminals', 'terminals.id', 'f.terminal_id')
    .leftJoin('exception_resolutions as resolution', (join) =>
      join
        .onRef('resolution.merchant_id', '=', 'f.merchant_id')
        .onRef('resolution.exception_key', '=', 'f.key'),
    )
    .selectAll('f')
    .select(['merchants.code as merchant_code', 'merchants.name as merchant_name'])
    .select(['outlets.code as outlet_code', 'outlets.name as outlet_name'])
    .select(['terminals.code as terminal_code'])
    .select(['resolution.note', 'resolution.resolved_by', 'resolution.resolved_at'])
    .where(isInScope(inspection.scope, 'f'));
}

export type ExceptionRow = InferResult<ReturnType<typeof exceptionRows>>[number];

export function toException(row: ExceptionRow, { calendar }: Inspection): PaymentException {
  const decimal = (minor: string) => toDecimal(BigInt(minor), row.currency);
  const allowed = BUSINESS_DAYS_ALLOWED[row.kind];

  return {
    id: row.key,
    kind: row.kind,
    status: row.resolved_at ? 'resolved' : 'open',
    date: row.day,
    merchantId: row.merchant_code,
    merchantName: row.merchant_name,
    outletId: row.outlet_code,
    outletName: row.outlet_name,
    terminalId: row.terminal_code,
    amount: decimal(row.amount_minor),
    currency: row.currency,
    transactionDate: row.occurred_at?.toISOString() ?? null,
    cardNumber: row.card_number,
    cardType: row.card_type,
    rrn: row.rrn,
    batchNumber: row.batch_number,
    dueDate: allowed ? addBusinessDays(row.day, allowed, calendar) : null,
    lineCount: row.line_count ? Number(row.line_count) : null,
    saleAmount: row.sale_minor && decimal(row.sale_minor),
    chargedFee: row.charged_fee_minor && decimal(row.charged_fee_minor),
    contractFee: row.contract_fee_minor && decimal(row.contract_fee_minor),
    contractPercentage: row.percentage,
    firstChargeDate: row.first_at?.toISOString() ?? null,
    rowId: row.row_id,
    firstChargeId: row.first_id,
    resolvedAt: row.resolved_at?.toISOString() ?? null,
    resolvedBy: row.resolved_by,
    note: row.note,
  };
}
