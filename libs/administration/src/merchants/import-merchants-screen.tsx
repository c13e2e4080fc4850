import { BulkImportWizard } from '@tajir/data-kit';

export const ImportMerchantsScreen = () => (
  <BulkImportWizard kind="merchants" listPath="/merchants" />
);
