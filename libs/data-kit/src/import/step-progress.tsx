import { Group, Loader, Progress, Stack, Text } from '@mantine/core';

interface StepProgressProps {
  label: string;
  /** Absent for a step that cannot tell how far it is. */
  percent?: number;
}

export function StepProgress({ label, percent }: StepProgressProps) {
  return (
    <Stack gap={8} w="100%">
      <Group gap="xs" wrap="nowrap">
        <Loader size={14} aria-hidden />
        <Text role="status" flex={1} truncate>
          {label}
        </Text>
        {percent !== undefined && (
          <Text size="sm" c="dimmed" dir="ltr" aria-hidden>
            {Math.round(percent)}%
          </Text>
        )}
      </Group>
      {percent !== undefined && <Progress value={percent} size="sm" aria-label={label} />}
    </Stack>
  );
}
