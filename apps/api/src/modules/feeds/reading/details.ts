import type { DetailField } from '@tajir/contracts';

/**
 * How a cell is cleaned. Card numbers are masked in `text` and in a `shortCode`; an `identifier`
 * may rightly be as long as one, and masking it would change a key.
 */
export type DetailStyle = 'text' | 'shortCode' | 'identifier';

/** The fields that are kept as they are written, each with its style and its staged column. */
export const DETAILS = {
  merchantName: ['text', 'merchant_name'],
  groupCode: ['identifier', 'group_code'],
  chainCode: ['identifier', 'chain_code'],
  outletId: ['identifier', 'outlet_code'],
  outletName: ['text', 'outlet_name'],
  city: ['text', 'city'],
  address: ['text', 'address'],
  terminalId: ['identifier', 'terminal_code'],
  terminalName: ['text', 'terminal_name'],
  model: ['text', 'model'],
  serialNumber: ['identifier', 'serial_number'],
  walletId: ['identifier', 'wallet_code'],
  authorizationCode: ['shortCode', 'authorization_code'],
  rrn: ['identifier', 'rrn'],
  entryMode: ['shortCode', 'entry_mode'],
  countryCode: ['shortCode', 'country_code'],
  cardType: ['shortCode', 'card_type'],
  batchNumber: ['identifier', 'batch_number'],
  issuerCountry: ['shortCode', 'issuer_country'],
  conditionCode: ['shortCode', 'condition_code'],
  responseCode: ['shortCode', 'response_code'],
  responseMessage: ['text', 'response_message'],
  postingStatus: ['text', 'posting_status'],
  stationCode: ['shortCode', 'station_code'],
  stationName: ['text', 'station_name'],
  stationNumber: ['shortCode', 'station_number'],
  pumpNumber: ['shortCode', 'pump_number'],
  fuelType: ['text', 'fuel_type'],
  location: ['text', 'location'],
  accountNumber: ['identifier', 'account_number'],
  bankName: ['text', 'bank_name'],
  description: ['text', 'description'],
} as const satisfies Record<DetailField, [DetailStyle, string]>;
