import type { BulkKindName } from '@tajir/contracts';
import { BulkImportWizard } from '@tajir/data-kit';
import { LINKS_PATH } from '../links/link-paths';
import { useInvoicingScope } from './use-invoicing-scope';

function ImportScreen(props: { kind: BulkKindName; listPath: string }) {
  const { outlets, permissions } = useInvoicingScope();
  const choices = {
    outletId: outlets.map(({ outletId, outletName }) => ({ value: outletId, label: outletName })),
    currency: permissions.eligibleCurrencies.map((code) => ({ value: code, label: code })),
  };
  // Among several outlets none is guessed at: the wizard asks.
  const outletId = outlets.length === 1 ? outlets[0]?.outletId : undefined;
  return <BulkImportWizard {...props} outletId={outletId} choices={choices} />;
}

export const ImportLinksScreen = () => <ImportScreen kind="links" listPath={LINKS_PATH} />;
export const ImportProductsScreen = () => <ImportScreen kind="products" listPath="/products" />;
export const ImportCustomersScreen = () => <ImportScreen kind="customers" listPath="/customers" />;
