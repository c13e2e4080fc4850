/** What processors call the columns that transactions and authorizations have in common. */
export const CARD_HEADERS = {
  cardNumber: ['Masked Card Number'],
  currency: ['Currency', 'العملة'],
  type: ['Type', 'النوع'],
  authorizationCode: ['Authorisation Code', 'Auth Code'],
};

export const CARD_TYPE_WORDS = {
  Purchase: 'sale',
  شراء: 'sale',
  استرداد: 'refund',
  استرجاع: 'refund',
};

export const EXAMPLE_CARD_SALE = {
  type: 'sale',
  terminalId: '90000001',
  cardNumber: '411111******1111',
  cardType: 'VISA',
  amount: 25_500_000n,
  authorizationCode: 'A1B2C3',
  rrn: '507314000001',
  source: 'pos',
} as const;
