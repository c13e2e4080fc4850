import type { FieldIssue, GatewaySettings } from '@tajir/contracts';
import type { Config } from '../../../platform/config';
import { fieldRefusal, Refusal } from '../../../platform/refusal';
import { isAllowedAddress } from '../gateways/connection';
import type { GatewayAccount } from '../gateways/open-gateway';
import type { StoredAccount } from './queries';

export const isAt = (account: StoredAccount, place: Pick<GatewayAccount, 'gateway' | 'address'>) =>
  account.gateway === place.gateway && account.address === place.address;

/**
 * Fills blank secrets in from the account in use, but only at its own gateway and address:
 * otherwise whoever may edit the address could have a secret sent wherever they can read it.
 */
export function completeSettings(
  config: Config,
  settings: GatewaySettings,
  inUse: StoredAccount | undefined,
): GatewayAccount {
  const { gateway, address, username } = settings;
  if (!isAllowedAddress(config, address)) throw fieldRefusal('address', 'addressNotAllowed');

  const kept = inUse && isAt(inUse, settings) ? inUse.credentials : undefined;
  const issues: FieldIssue[] = [];

  function required(name: 'password' | 'apiKey', typed: string | undefined): string {
    const secret = typed || kept?.[name];
    const fault = inUse?.credentials?.[name] ? 'secretNeededAgain' : 'required';
    if (!secret) issues.push({ path: name, fault, expected: '' });
    return secret ?? '';
  }

  const credentials = {
    username,
    password: required('password', settings.password),
    apiKey: settings.gateway === 'ixopay' ? required('apiKey', settings.apiKey) : undefined,
    callbackSecret:
      settings.callbackSecret === null
        ? undefined
        : settings.callbackSecret || kept?.callbackSecret,
  };
  if (issues.length > 0) throw new Refusal('VALIDATION_FAILED', { issues });
  return { gateway, address, credentials };
}
