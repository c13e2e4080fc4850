import { ActionIcon, Group, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconMoon, IconSun } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { LanguageMenu } from './language-menu';

function ColourSchemeSwitch() {
  const { t } = useTranslation();
  const { toggleColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark';
  const label = t(isDark ? 'ui.lightScheme' : 'ui.darkScheme');
  const SchemeIcon = isDark ? IconSun : IconMoon;

  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={36}
      aria-label={label}
      title={label}
      onClick={toggleColorScheme}
    >
      <SchemeIcon size={17} stroke={1.6} aria-hidden />
    </ActionIcon>
  );
}

export function Preferences() {
  return (
    <Group gap={2} wrap="nowrap">
      <LanguageMenu />
      <ColourSchemeSwitch />
    </Group>
  );
}
