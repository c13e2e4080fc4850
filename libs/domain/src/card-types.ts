/** Brand names, which are not translated. */
export const CARD_TYPES = [
  { value: 'VISA', label: 'Visa' },
  { value: 'MASTERCARD', label: 'Mastercard' },
  { value: 'AMEX', label: 'American Express' },
];

/** Any other scheme is named as its processor wrote it. */
export const nameOfCardType = (cardType: string) =>
  CARD_TYPES.find(({ value }) => value === cardType)?.label ?? cardType;
