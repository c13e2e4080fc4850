import { Group, Text } from '@mantine/core';
import { productsReport, type Product, type StockLevel } from '@tajir/contracts';
import { useReportWords, type ReportCells } from '@tajir/data-kit';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { ProductImage } from './product-image';

export type ProductColumn = (typeof productsReport.columns)[number]['key'];

const TONES: Record<StockLevel, StatusTone> = { in_stock: 'done', low: 'waiting', out: 'failed' };

export function StockBadge({ level }: { level: StockLevel }) {
  const words = useReportWords(productsReport);
  return <StatusBadge tone={TONES[level]}>{words.choice('stockLevel', level)}</StatusBadge>;
}

export const PRODUCT_CELLS: ReportCells<ProductColumn, Product> = {
  name: ({ name, images }) => (
    <Group gap="xs" wrap="nowrap">
      <ProductImage id={images[0]} size={32} />
      <Text span inherit fw={500} truncate>
        <bdi>{name}</bdi>
      </Text>
    </Group>
  ),
  stockLevel: ({ stockLevel }) => <StockBadge level={stockLevel} />,
};
