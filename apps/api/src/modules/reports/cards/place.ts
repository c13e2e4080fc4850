/** Where a card was used, for a query that joins merchants, outlets and terminals. */
export const PLACE_COLUMNS = [
  'merchants.code as merchant_code',
  'merchants.name as merchant_name',
  'outlets.code as outlet_code',
  'outlets.name as outlet_name',
  'terminals.code as terminal_code',
  'terminals.name as terminal_name',
] as const;

type PlaceRow = Record<`merchant_${'code' | 'name'}`, string> &
  Record<`${'outlet' | 'terminal'}_${'code' | 'name'}`, string | null>;

export const placeOf = (row: PlaceRow) => ({
  merchantId: row.merchant_code,
  merchantName: row.merchant_name,
  outletId: row.outlet_code,
  outletName: row.outlet_name,
  terminalId: row.terminal_code,
  terminalName: row.terminal_name,
});
