import type { AuthorizationColumn, AuthorizationType } from '@tajir/contracts';
import { toDecimal, toQuantity, type Day } from '@tajir/domain';
import { resources } from '@tajir/locales';
import type { DemoMerchant, Trade } from '../demo-businesses';
import { DEMO_REFERENCE_PREFIX, eventsOfDay, onlineFeeOf, settlementOf } from '../invented-feed';
import { inventSale, rrnOf, type InventedSale } from '../invented-sales';
import { seededRandom } from '../seeded-random';
import type { DemoHistory } from './demo-history';
import { terminalFields } from './invented-terminals';
import { atWorkingTill } from './planted-lulls';

export type AuthorizationRow = Partial<Record<AuthorizationColumn, string>> & {
  authorizationDate: string;
};

/** Beside every hundred sales. A reversed one is approved, and then called off at the till. */
const DECLINED_SHARE = 0.07;
const REVERSED_SHARE = 0.008;
const FIRST_FAILED_SERIAL = 5000;

const APPROVAL = { code: '00', message: 'Approved' };
const DECLINES = [
  { code: '51', message: 'Insufficient funds', weight: 44 },
  { code: '05', message: 'Do not honour', weight: 19 },
  { code: '55', message: 'Incorrect PIN', weight: 12 },
  { code: '91', message: 'Issuer or switch inoperative', weight: 9 },
  { code: '61', message: 'Exceeds amount limit', weight: 7 },
  { code: '54', message: 'Expired card', weight: 5 },
  { code: '57', message: 'Not permitted to cardholder', weight: 3 },
  { code: '5C', message: 'Blocked by issuer', weight: 1 },
  { code: '59', message: 'Suspected fraud', weight: 1 },
];

const FUELS = [
  { name: 'بنزين عادي', dinarsPerLitre: 450n, tankLitres: 80n, weight: 5 },
  { name: 'بنزين محسّن', dinarsPerLitre: 850n, tankLitres: 90n, weight: 4 },
  { name: 'بنزين سوبر', dinarsPerLitre: 1250n, tankLitres: 90n, weight: 1 },
  { name: 'زيت الغاز', dinarsPerLitre: 400n, tankLitres: 400n, weight: 1.5 },
];

const CARD_BANKS = ['مصرف الرافدين', 'مصرف الرشيد', 'مصرف بغداد'].map((name) => ({
  name,
  weight: 1,
}));

interface Request {
  sale: InventedSale;
  type: AuthorizationType;
  response: typeof APPROVAL;
  isSettled: boolean;
}

/** Drivers ask for a sum of money, and the pump stops at its worth. */
function fuelFields(merchant: DemoMerchant, { sale, response }: Request, sign: bigint) {
  const { outlet, till, amountMinor, rrn } = sale;
  const random = seededRandom(`fuel ${rrn}`);
  // A fils buys as many millilitres as a dinar buys litres.
  const millilitresOf = ({ dinarsPerLitre }: (typeof FUELS)[number]) =>
    (amountMinor + dinarsPerLitre / 2n) / dinarsPerLitre;
  const fuel = random.weighted(FUELS.filter((it) => millilitresOf(it) <= it.tankLitres * 1000n));

  return {
    stationCode: `ST${outlet.code}`,
    stationName: outlet.name,
    stationNumber: String(merchant.outlets.indexOf(outlet) + 1),
    pumpNumber: String(till * 2 - random.between(0, 1)),
    fuelType: fuel.name,
    litres: response === APPROVAL ? toQuantity(sign * millilitresOf(fuel)) : undefined,
    bankName: random.weighted(CARD_BANKS).name,
    location: outlet.city,
  };
}

function toRow(merchant: DemoMerchant, day: Day, request: Request): AuthorizationRow {
  const { sale, type, response, isSettled } = request;
  const { currency } = sale;
  const words = resources.en.reports.authorizations.choices;
  const isApproved = response === APPROVAL;
  const sign = type === 'sale' ? 1n : -1n;

  return {
    ...terminalFields(merchant, sale.outlet, sale.till),
    authorizationDate: `${day} ${sale.time}`,
    type: words.type[type],
    status: words.status[isApproved ? 'approved' : 'declined'],
    amount: toDecimal(sign * sale.amountMinor, currency),
    acquirerFee: toDecimal(isSettled && type === 'sale' ? onlineFeeOf(sale) : 0n, currency),
    currency,
    cardNumber: sale.cardNumber,
    cardType: sale.cardType,
    authorizationCode: isApproved ? sale.authorizationCode : undefined,
    rrn: sale.rrn,
    entryMode: sale.entryMode,
    conditionCode: sale.outlet.isOnline ? '59' : '00',
    responseCode: response.code,
    responseMessage: response.message,
    postingDate: isSettled ? settlementOf(day, currency).settlementDate : undefined,
    // A row is delivered once, ahead of its posting date, so its status must be true on any day.
    postingStatus: isSettled ? 'Accepted for posting' : 'Not posted',
    source: words.source[sale.source],
    ...(merchant.setup.is_gas_station && fuelFields(merchant, request, sign)),
    reference: DEMO_REFERENCE_PREFIX + sale.rrn,
  };
}

/** The attempts that never became sales. */
function failedRequests(
  merchant: DemoMerchant,
  trade: Trade,
  day: Day,
  history: DemoHistory,
): Request[] {
  const random = seededRandom(`${merchant.institution} ${merchant.code} ${day} failures`);

  return Array.from({ length: trade.salesPerDay }).flatMap((_, index): Request[] => {
    const draw = random.next();
    if (draw >= DECLINED_SHARE + REVERSED_SHARE) return [];

    const rrn = rrnOf(merchant, day, FIRST_FAILED_SERIAL + index);
    const sale = atWorkingTill(inventSale(random, merchant, trade, rrn), merchant, day, history);
    const attempt = { sale, type: 'sale', response: APPROVAL, isSettled: false } as const;
    if (draw < DECLINED_SHARE) return [{ ...attempt, response: random.weighted(DECLINES) }];

    const at = (seconds: string) => ({ ...sale, time: sale.time.replace(/\d+$/, seconds) });
    return [
      { ...attempt, sale: at('08') },
      { ...attempt, sale: at('51'), type: 'reversal' },
    ];
  });
}

/** One for each of the day's sales and refunds, and those that were declined or reversed. */
export function inventAuthorizations(
  merchant: DemoMerchant,
  trade: Trade,
  day: Day,
  history: DemoHistory,
): AuthorizationRow[] {
  const approved = eventsOfDay(merchant, trade, day, history).flatMap(({ sale, type }) =>
    type === 'sale' || type === 'refund'
      ? [{ sale, type, response: APPROVAL, isSettled: !sale.isNeverSettled }]
      : [],
  );
  return [...approved, ...failedRequests(merchant, trade, day, history)].map((request) =>
    toRow(merchant, day, request),
  );
}
