import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import { placeFields, productEndpoints, ProductFields, type Product } from '@tajir/contracts';
import { formatAmount } from '@tajir/domain';
import {
  AmountField,
  CountField,
  DialogForm,
  FormDialog,
  showToast,
  useSchemaForm,
  type Editor,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { changedFields } from '../shared/changed-fields';
import { CurrencyField } from '../shared/currency-field';
import { rememberChoices } from '../shared/invoicing-slice';
import { OutletField } from '../shared/outlet-field';
import { useInvoicingScope, type InvoicingScope } from '../shared/use-invoicing-scope';
import { ImagesField } from './images-field';
import { useImageUploads } from './use-image-uploads';

const PlacedProduct = v.object({ outletId: placeFields.outletId, ...ProductFields.entries });
type PlacedProduct = v.InferOutput<typeof PlacedProduct>;

function valuesOf(product: Product | undefined, defaults: InvoicingScope['defaults']) {
  const currency = product?.currency ?? defaults.currency;
  const typed = (amount?: string) => (amount ? formatAmount(amount, currency) : '');

  return {
    outletId: product?.outletId ?? defaults.outletId,
    name: product?.name ?? '',
    sku: product?.sku ?? '',
    description: product?.description ?? '',
    currency,
    costPrice: typed(product?.costPrice),
    salePrice: typed(product?.salePrice),
    stock: String(product?.stock ?? ''),
    threshold: String(product?.threshold ?? ''),
    images: product?.images ?? [],
  };
}

interface ProductDialogProps {
  editor: Editor<Product>;
  onSaved: () => void;
}

export function ProductDialog(props: ProductDialogProps) {
  const { t } = useTranslation();
  const { isOpen, record, close } = props.editor;

  return (
    <FormDialog
      opened={isOpen}
      title={t(record ? 'products.edit' : 'products.new')}
      onClose={close}
      width={600}
    >
      <ProductForm {...props} />
    </FormDialog>
  );
}

function ProductForm({ editor: { record: product, close }, onSaved }: ProductDialogProps) {
  const { t } = useTranslation();
  const { merchantId, defaults } = useInvoicingScope();
  const initialValues = valuesOf(product, defaults);
  const form = useSchemaForm({ schema: PlacedProduct, initialValues });
  const { currency, images } = form.values;
  const uploads = useImageUploads(images.length, (id) => form.insertListItem('images', id));

  async function save(fields: PlacedProduct) {
    if (product) {
      // Above all, the stock: an order may have taken some since this form opened.
      const changes = changedFields(v.parse(PlacedProduct, initialValues), fields);
      await call(productEndpoints.updateProduct, { body: { id: product.id, ...changes } });
    } else {
      await call(productEndpoints.createProduct, { body: { merchantId, ...fields } });
      rememberChoices({ outletId: fields.outletId, currency });
    }
    showToast(t(product ? 'products.saved' : 'products.created'));
    onSaved();
    close();
  }

  const isUploading = uploads.waitingCount > 0;
  const field = (
    name: 'name' | 'sku' | 'description' | 'costPrice' | 'salePrice' | 'stock' | 'threshold',
  ) => ({
    ...form.getInputProps(name),
    label: t(`products.fields.${name}`),
  });

  return (
    <DialogForm
      form={{ ...form, submitting: form.submitting || isUploading }}
      onSubmit={form.submit(save)}
      submitLabel={t(product ? 'common.save' : 'products.create')}
      onCancel={close}
    >
      {!product && <OutletField {...form.getInputProps('outletId')} />}
      <SimpleGrid cols={2}>
        <TextInput {...field('name')} dir="auto" autoComplete="off" data-autofocus />
        <TextInput {...field('sku')} dir="ltr" autoComplete="off" />
      </SimpleGrid>
      <Textarea {...field('description')} placeholder={t('invoicing.optional')} rows={2} />
      <SimpleGrid cols={3}>
        <CurrencyField {...form.getInputProps('currency')} />
        <AmountField {...field('costPrice')} currency={currency} />
        <AmountField {...field('salePrice')} currency={currency} />
      </SimpleGrid>
      <SimpleGrid cols={2}>
        <CountField {...field('stock')} />
        <CountField {...field('threshold')} placeholder={t('invoicing.optional')} />
      </SimpleGrid>
      <ImagesField
        ids={images}
        uploads={uploads}
        error={form.errors.images}
        onRemove={(index) => form.removeListItem('images', index)}
      />
    </DialogForm>
  );
}
