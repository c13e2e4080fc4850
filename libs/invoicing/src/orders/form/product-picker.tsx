import { Group, Text, type TextInputProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { productEndpoints, type Product } from '@tajir/contracts';
import { SearchPicker } from '@tajir/data-kit';
import { Identifier, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ProductImage } from '../../products/product-image';

const MATCHES = 20;

interface ProductPickerProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  outletId: string;
  currency: string;
  /** How many of a product this order can have. */
  availableOf: (product: Product) => number;
  onPick: (product: Product) => void;
}

export function ProductPicker({ outletId, currency, availableOf, ...props }: ProductPickerProps) {
  const { t } = useTranslation();

  async function find(search: string, signal: AbortSignal) {
    const query = {
      search,
      filters: { currency: { eq: currency } },
      sort: 'name',
      limit: MATCHES,
    } as const;
    const input = { params: { outletId }, query };
    return (await call(productEndpoints.listOutletProducts, input, { signal, silent: true })).data;
  }

  return (
    <SearchPicker
      {...props}
      aria-label={t('orders.form.addProduct')}
      placeholder={t('orders.form.findProduct', { currency })}
      leftSection={<IconSearch size={16} aria-hidden />}
      searchKey={[outletId, currency]}
      find={find}
      isUnavailable={(product) => availableOf(product) === 0}
      renderOption={(product) => (
        <Group gap="sm" wrap="nowrap">
          <ProductImage id={product.images[0]} size={32} />
          <div style={{ flex: 1 }}>
            <bdi>{product.name}</bdi>
            <Text size="xs">
              <Identifier value={product.sku} /> ·{' '}
              {t('orders.form.inStock', { stock: availableOf(product) })}
            </Text>
          </div>
          <Money amount={product.salePrice} currency={currency} />
        </Group>
      )}
    />
  );
}
