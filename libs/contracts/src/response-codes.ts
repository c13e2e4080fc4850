/** ISO 8583 field 39. Three digits are the 1993 edition's. */
export const RESPONSE_CODES = {
  approved: ['00', '000', '08', '11', '85'],
  partlyApproved: ['10'],
  referToIssuer: ['01'],
  invalidMerchant: ['03'],
  pickUpCard: ['04'],
  doNotHonour: ['05', '100'],
  invalidTransaction: ['12'],
  invalidAmount: ['13'],
  invalidCard: ['14'],
  noSuchIssuer: ['15'],
  formatError: ['30'],
  lostCard: ['41'],
  stolenCard: ['43'],
  insufficientFunds: ['51'],
  expiredCard: ['54', '101'],
  wrongPin: ['55'],
  notForCardholder: ['57'],
  notAtTerminal: ['58'],
  suspectedFraud: ['59'],
  overAmountLimit: ['61'],
  restrictedCard: ['62'],
  overFrequencyLimit: ['65'],
  tooManyPinTries: ['75', '106'],
  issuerUnavailable: ['91'],
  cannotRoute: ['92'],
  duplicate: ['94'],
  systemFault: ['96'],
} satisfies Record<string, string[]>;

export type ResponseMeaning = keyof typeof RESPONSE_CODES;

export const RESPONSE_MEANINGS = Object.keys(RESPONSE_CODES) as ResponseMeaning[];

/** A spreadsheet turns 05 into 5, so that form counts too. */
export const responseCodesOf = (meaning: ResponseMeaning): string[] =>
  RESPONSE_CODES[meaning].flatMap((code) => (/^0\d$/.test(code) ? [code, code.slice(1)] : [code]));

const MEANING_OF_CODE = new Map(
  RESPONSE_MEANINGS.flatMap((meaning) => responseCodesOf(meaning).map((code) => [code, meaning])),
);

/** Networks add codes of their own, so a code may well be `other`. */
export const responseMeaningOf = (code: string): ResponseMeaning | 'other' =>
  MEANING_OF_CODE.get(code) ?? 'other';
