import { mountPayerPages } from '@tajir/invoicing/payer';

void mountPayerPages();
