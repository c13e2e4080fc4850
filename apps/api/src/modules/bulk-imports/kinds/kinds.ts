import { roleMay, type BulkKindName } from '@tajir/contracts';
import type { Caller } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { BulkKind } from './bulk-kind';
import { customersKind } from './customers';
import { linksKind } from './links';
import { merchantsKind } from './merchants';
import { productsKind } from './products';

const KINDS: Record<BulkKindName, BulkKind> = {
  links: linksKind,
  products: productsKind,
  customers: customersKind,
  merchants: merchantsKind,
};

/** The kind, if the caller may import it. */
export function kindFor({ role }: Caller, name: BulkKindName): BulkKind {
  if (!roleMay(role, KINDS[name].permission)) throw new Refusal('FORBIDDEN');
  return KINDS[name];
}
