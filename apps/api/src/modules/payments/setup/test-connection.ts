import type { ConnectionTest, GatewaySettings } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import type { Caller } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { GatewayFailure, type Gateway } from '../gateways/gateway';
import { gatewayAt } from '../gateways/open-gateway';
import { completeSettings } from './complete-settings';
import { accountsOf, findMerchantId } from './queries';

/** Only a gateway that accepts the credentials will say that it knows no such payment. */
async function probe(gateway: Gateway): Promise<ConnectionTest> {
  try {
    await gateway.getPayment({ id: randomUUID(), gatewayReference: null });
    return { outcome: 'connected', detail: null };
  } catch (error) {
    if (!(error instanceof GatewayFailure)) throw error;
    return { outcome: error.fault, detail: error.message };
  }
}

export async function testConnection(
  services: Services,
  caller: Caller,
  merchantCode: string,
  settings: GatewaySettings,
): Promise<ConnectionTest> {
  const { config, db } = services;
  const merchantId = await findMerchantId(db, caller, merchantCode);
  const inUse = (await accountsOf(services, db, merchantId)).find(({ isInUse }) => isInUse);
  const result = await probe(gatewayAt(config, completeSettings(config, settings, inUse)));

  await recordAudit(db, {
    action: 'gateway_account.tested',
    actor: caller,
    institutionId: caller.institution.id,
    merchantId,
    subjectId: merchantId,
    details: { gateway: settings.gateway, address: settings.address, outcome: result.outcome },
  });
  return result;
}
