import { Button, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { productEndpoints, type Product } from '@tajir/contracts';
import { ImportButton, ListView, useOpenRecord } from '@tajir/data-kit';
import {
  ConfirmDialog,
  Identifier,
  PageHeader,
  showToast,
  useConfirmation,
  useEditor,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { NotEnabledNotice } from '../shared/not-enabled-notice';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { useMenuColumn } from '../shared/use-menu-column';
import { PRODUCT_CELLS } from './product-cells';
import { ProductDetail } from './product-detail';
import { ProductDialog } from './product-dialog';
import { useProductList } from './use-product-list';

export function ProductsScreen() {
  const { t } = useTranslation();
  const { outlets, outletName, may } = useInvoicingScope();
  const list = useProductList();
  const openRecord = useOpenRecord();
  const editor = useEditor<Product>();
  const deletion = useConfirmation(async ({ id }: Product) => {
    await call(productEndpoints.deleteProduct, { params: { id } });
    showToast(t('products.deletion.done'));
    list.reload();
  });

  const mayManage = may('products:manage');
  const menuColumn = useMenuColumn<Product>({
    nameOf: ({ name }) => name,
    onEdit: editor.edit,
    onDelete: deletion.ask,
  });
  const leavingDrawer = (act: (product: Product) => void) => (product: Product) => {
    openRecord.close();
    act(product);
  };
  const drawerActions = {
    onEdit: leavingDrawer(editor.edit),
    onDelete: leavingDrawer(deletion.ask),
  };
  const addButton = mayManage && outlets.length > 0 && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={editor.add}>
      {t('products.new')}
    </Button>
  );

  return (
    <>
      <PageHeader
        title={t('shell.navigation.products')}
        description={outletName ? <bdi>{outletName}</bdi> : t('products.description')}
        actions={
          addButton && (
            <>
              <ImportButton listPath="/products" />
              {addButton}
            </>
          )
        }
      />
      <NotEnabledNotice refusal="INVOICING_NOT_ENABLED" />
      <ListView
        list={list}
        cells={PRODUCT_CELLS}
        texts={t('products.list', { returnObjects: true })}
        firstAction={addButton}
        lastColumn={mayManage ? menuColumn : undefined}
        detail={{
          title: t('products.one'),
          load: (id, signal) => call(productEndpoints.getProduct, { params: { id } }, { signal }),
          render: (product) => (
            <ProductDetail product={product} actions={mayManage ? drawerActions : undefined} />
          ),
        }}
      />

      <ProductDialog editor={editor} onSaved={list.reload} />
      <ConfirmDialog
        {...deletion.dialog}
        title={t('products.deletion.question')}
        confirmLabel={t('products.deletion.confirm')}
        isDestructive
      >
        <Text fw={600} mb={4}>
          <bdi>{deletion.subject?.name}</bdi> · <Identifier value={deletion.subject?.sku ?? ''} />
        </Text>
        {t('products.deletion.consequence')}
      </ConfirmDialog>
    </>
  );
}
