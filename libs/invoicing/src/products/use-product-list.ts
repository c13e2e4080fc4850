import { call, download } from '@tajir/api-client';
import {
  ProductCriteria,
  productEndpoints,
  productsReport,
  STOCK_LEVELS,
  type Product,
} from '@tajir/contracts';
import { choiceFilter, useList, useReportWords } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import type { ProductColumn } from './product-cells';

const reportWithoutCosts = {
  ...productsReport,
  columns: productsReport.columns.filter(({ key }) => key !== 'costPrice'),
};

export function useProductList() {
  const { t } = useTranslation();
  const words = useReportWords(productsReport);
  const { query: scope, may } = useInvoicingScope();

  return useList<ProductColumn, Product, ProductCriteria>({
    report: may('costs:read') ? productsReport : reportWithoutCosts,
    schema: ProductCriteria,
    source: {
      key: scope,
      loadPage: (request, signal) =>
        call(productEndpoints.listProducts, { query: { ...scope, ...request } }, { signal }),
      download: (criteria, { format, ...layout }) =>
        download(productEndpoints.exportProducts, {
          query: { type: format },
          body: { ...scope, ...criteria, ...layout },
        }),
    },
    filters: [
      choiceFilter(words, 'stockLevel', STOCK_LEVELS),
      { kind: 'currency', field: 'currency', label: t('invoicing.currency') },
    ],
  });
}
