/** How a value is shown on screen and written to a file. */
export type ColumnType =
  /** Free text, in any script. */
  | 'text'
  /** An identifier: text that reads left to right and keeps its zeros. */
  | 'code'
  | 'money'
  /** A whole number. */
  | 'count'
  /** An exact decimal with three places, such as litres. */
  | 'quantity'
  | 'instant'
  | 'day'
  /** One of an enumeration, shown as a translated word. */
  | 'choice';

/** These line up on their last digit. */
export const isNumeric = (type: ColumnType) => ['money', 'count', 'quantity'].includes(type);

export interface ReportColumn<Key extends string = string> {
  key: Key;
  type: ColumnType;
  /** For money, the row's field that holds its currency, if that is not `currency`. */
  currencyKey?: Key;
  /** Amounts without which a printed row would not add up. A PDF adds those that any row has. */
  printedWith?: readonly Key[];
}

/** A report, declared once. Its screen and its CSV, XLSX and PDF all derive from this. */
export interface ReportDefinition<Key extends string = string> {
  /** Also where its words are: `reports.<name>.columns.<key>`, `reports.<name>.choices.<key>`. */
  name: string;
  /** The report whose words stand in wherever this one has none of its own. */
  wordsFrom?: string;
  /** Each row sums many transactions, and the totals count those rather than the rows. */
  isSummary?: true;
  /** Its rows bear no fees, so its totals are shown as one figure. */
  hasNoFees?: true;
  /** Every column, in the order of a full export. */
  columns: readonly ReportColumn<Key>[];
  /** The few that answer the usual question: the screen's first view, and a PDF's default. */
  mainColumns: readonly Key[];
  sortKeys: readonly Key[];
}

/** The report as it is shown across many merchants, where each row must say whose it is. */
export function acrossMerchants<Key extends string>(
  report: ReportDefinition<Key>,
): ReportDefinition<Key> {
  const merchantName = report.columns.find(({ key }) => key === 'merchantName')?.key;
  if (!merchantName || report.mainColumns.includes(merchantName)) return report;
  // It takes the place of the outlet, which says little among many merchants.
  const others = report.mainColumns.filter((key) => key !== 'outletName');
  return { ...report, mainColumns: [...others.slice(0, 1), merchantName, ...others.slice(1)] };
}

export const EXPORT_FORMATS = ['csv', 'xlsx', 'pdf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
