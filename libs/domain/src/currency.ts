/**
 * ISO 4217 currencies by their number of decimals. `Intl` cannot stand in for this table: it gives
 * IQD and LBP none, which would put stored amounts out by a factor of 1000 and 100.
 */
const CODES_BY_DECIMALS = {
  0: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF',
  2: `AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD
      CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ
      GYD HKD HNL HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL
      MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR
      PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT
      TOP TRY TTD TWD TZS UAH USD UYU UZS VES WST XCD XCG YER ZAR ZMW ZWG`,
  3: 'BHD IQD JOD KWD LYD OMR TND',
};

const DECIMALS = new Map(
  Object.entries(CODES_BY_DECIMALS).flatMap(([decimals, codes]) =>
    codes.split(/\s+/).map((code) => [code, Number(decimals)] as const),
  ),
);

export const CURRENCIES: readonly string[] = [...DECIMALS.keys()].sort();

/** Currencies whose minor unit is not in circulation, though fees are still counted in it. */
export const WHOLE_UNIT_CURRENCIES: ReadonlySet<string> = new Set(['IQD', 'LBP']);

export function isCurrency(code: string): boolean {
  return DECIMALS.has(code);
}

export function decimalsOf(currency: string): number {
  const decimals = DECIMALS.get(currency);
  if (decimals === undefined) throw new RangeError(`Unknown currency: ${currency}`);
  return decimals;
}

export function isWholeUnitCurrency(currency: string): boolean {
  return WHOLE_UNIT_CURRENCIES.has(currency);
}

export function currenciesWithDecimals(decimals: number): string[] {
  return [...DECIMALS.keys()].filter((currency) => DECIMALS.get(currency) === decimals);
}
