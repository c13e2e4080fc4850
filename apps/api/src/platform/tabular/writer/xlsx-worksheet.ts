import { decimalsOf } from '@tajir/domain';
import type { Cell, Sheet } from './sheet';
import { escapeXml, HEADER_STYLE, MAIN_NAMESPACE, STYLES, XML_HEAD } from './xlsx-parts';

const DAY_MS = 86_400_000;
/** Spreadsheets count days from here. */
const SERIAL_EPOCH_MS = Date.UTC(1899, 11, 30);

/** A, B, … Z, AA, AB … */
function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

/** Spreadsheets know no zones, so the wall time is counted as it reads. */
const serialOf = (wallTime: string) =>
  (Date.parse(`${wallTime.replace(' ', 'T')}Z`) - SERIAL_EPOCH_MS) / DAY_MS;

// An inline string is never run as a formula or turned into a number, whatever it holds.
const textCell = (address: string, style: number, text: string) =>
  `<c r="${address}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;

const numberCell = (address: string, style: number, value: string | number) =>
  `<c r="${address}" s="${style}"><v>${value}</v></c>`;

function amountStyle(currency: string): number {
  const decimals = decimalsOf(currency);
  if (decimals === 0) return STYLES.amount0;
  return decimals === 2 ? STYLES.amount2 : STYLES.amount3;
}

function cellXml(cell: Cell, address: string): string {
  switch (cell?.kind) {
    case undefined:
      return '';
    case 'text':
      return textCell(address, STYLES.text, cell.value);
    case 'amount':
      return numberCell(address, amountStyle(cell.currency), cell.value);
    case 'count':
      return numberCell(address, STYLES.amount0, cell.value);
    case 'quantity':
      return numberCell(address, STYLES.amount3, cell.value);
    case 'dateTime':
      return numberCell(address, STYLES.dateTime, serialOf(cell.value));
    case 'day':
      return numberCell(address, STYLES.day, serialOf(`${cell.value} 00:00:00`));
  }
}

export function rowXml(cells: Cell[], rowNumber: number): string {
  const number = String(rowNumber);
  let xml = `<row r="${number}">`;
  cells.forEach((cell, index) => (xml += cellXml(cell, columnName(index) + number)));
  return `${xml}</row>`;
}

/** Everything up to and including the header row, which stays in view while scrolling. */
export function worksheetStart({ columns, isRightToLeft }: Sheet): string {
  const widths = columns.map(
    ({ width }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const headers = columns.map(({ header }, index) =>
    textCell(`${columnName(index)}1`, HEADER_STYLE, header),
  );
  return `${XML_HEAD}<worksheet xmlns="${MAIN_NAMESPACE}">
    <sheetViews>
      <sheetView workbookViewId="0" rightToLeft="${isRightToLeft ? 1 : 0}">
        <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
      </sheetView>
    </sheetViews>
    <cols>${widths.join('')}</cols>
    <sheetData><row r="1">${headers.join('')}</row>`;
}

export function worksheetEnd({ columns }: Sheet, lastRow: number): string {
  const lastCell = `${columnName(columns.length - 1)}${lastRow}`;
  return `</sheetData><autoFilter ref="A1:${lastCell}"/></worksheet>`;
}
