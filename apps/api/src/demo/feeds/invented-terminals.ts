import type { TerminalColumn } from '@tajir/contracts';
import type { DemoMerchant, DemoOutlet } from '../demo-businesses';
import { tillsOf } from '../invented-sales';
import { seededRandom } from '../seeded-random';

const MODELS = [
  { name: 'PAX A920', weight: 5 },
  { name: 'Ingenico Move/5000', weight: 3 },
  { name: 'Verifone V240m', weight: 2 },
];

export const outletFields = (merchant: DemoMerchant, outlet: DemoOutlet) => ({
  merchantId: merchant.code,
  merchantName: merchant.name,
  outletId: outlet.code,
  outletName: outlet.name,
});

export const terminalFields = (merchant: DemoMerchant, outlet: DemoOutlet, till: number) => ({
  ...outletFields(merchant, outlet),
  terminalId: `${outlet.code}0${till}`,
  terminalName: outlet.isOnline ? 'Web checkout' : `Till ${till}`,
});

export function inventTerminals(merchant: DemoMerchant): Partial<Record<TerminalColumn, string>>[] {
  const random = seededRandom(`${merchant.institution} ${merchant.code} terminals`);

  return merchant.outlets.flatMap((outlet) =>
    Array.from({ length: tillsOf(outlet) }, (_, index) => ({
      ...terminalFields(merchant, outlet, index + 1),
      groupCode: merchant.setup.group_code ?? undefined,
      chainCode: merchant.chainCode,
      city: outlet.city,
      address: outlet.address,
      ...(!outlet.isOnline && {
        model: random.weighted(MODELS).name,
        serialNumber: `SN${random.digits(8)}`,
      }),
    })),
  );
}
