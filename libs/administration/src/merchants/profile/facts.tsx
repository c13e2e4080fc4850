import { Text } from '@mantine/core';
import { DetailList, Identifier, type DetailItem } from '@tajir/ui-kit';

export const asCode = (value: string | null) => value && <Identifier value={value} />;
export const asText = (value: string | null) => value && <bdi>{value}</bdi>;

/** A dash marks what is not known, so that a gap in a profile can be seen. */
export function Facts({ items }: { items: (DetailItem | false | null)[] }) {
  const unknown = (
    <Text span inherit c="dimmed">
      —
    </Text>
  );
  const shown = items.flatMap((item) => (item ? { ...item, value: item.value || unknown } : []));
  return <DetailList items={shown} />;
}
