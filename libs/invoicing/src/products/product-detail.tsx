import { Button, Group, Text } from '@mantine/core';
import { productsReport, type Product } from '@tajir/contracts';
import { ReportValue } from '@tajir/data-kit';
import { DetailList, DetailSection, FreeText, Money, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { StockBadge } from './product-cells';
import { ProductImage } from './product-image';

const FACTS = ['sku', 'costPrice', 'stock', 'threshold', 'outletName', 'createdAt'] as const;

interface ProductDetailProps {
  product: Product;
  /** Absent for those who may only read. */
  actions?: { onEdit: (product: Product) => void; onDelete: (product: Product) => void };
}

export function ProductDetail({ product, actions }: ProductDetailProps) {
  const { t } = useTranslation();
  const facts = FACTS.filter((field) => product[field] !== undefined).map((field) => ({
    label: t(`products.fields.${field}`),
    value: <ReportValue report={productsReport} row={product} field={field} />,
  }));

  return (
    <>
      <Text size="xl" fw={600}>
        <FreeText>{product.name}</FreeText>
      </Text>
      <Group gap="sm" mt={4}>
        <Text size="lg">
          <Money amount={product.salePrice} currency={product.currency} />
        </Text>
        {product.deleted ? (
          <StatusBadge tone="ended">{t('invoicing.deleted')}</StatusBadge>
        ) : (
          <StockBadge level={product.stockLevel} />
        )}
      </Group>

      {actions && !product.deleted && (
        <Group gap="xs" mt="md">
          <Button variant="default" onClick={() => actions.onEdit(product)}>
            {t('invoicing.edit')}
          </Button>
          <Button variant="subtle" color="red" onClick={() => actions.onDelete(product)}>
            {t('invoicing.delete')}
          </Button>
        </Group>
      )}

      {product.images.length > 0 && (
        <DetailSection title={t('products.images.label')}>
          <Group gap="xs">
            {product.images.map((id, index) => (
              <ProductImage
                key={id}
                id={id}
                size={132}
                alt={t('products.images.nth', { number: index + 1 })}
              />
            ))}
          </Group>
        </DetailSection>
      )}
      {product.description && (
        <DetailSection title={t('products.fields.description')}>
          <Text size="sm">
            <FreeText>{product.description}</FreeText>
          </Text>
        </DetailSection>
      )}
      <DetailSection title={t('invoicing.details')}>
        <DetailList items={facts} />
      </DetailSection>
    </>
  );
}
