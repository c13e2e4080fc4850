import {
  ActionIcon,
  Button,
  Group,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { IconMoon, IconSun, IconWorld } from '@tabler/icons-react';
import { LANGUAGES, type Language } from '@tajir/domain';
import { LANGUAGE_NAMES, useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { showErrorToast } from '../feedback/toasts';

/** Offers each other language by its own name, so it can be found by one who reads only that. */
function LanguageSwitch() {
  const { t } = useTranslation();
  const { language: current, setLanguage } = useLanguage();

  async function choose(language: Language) {
    if (!(await setLanguage(language))) showErrorToast(t('common.offline'));
  }

  // Keyed by place, so that the button keeps the focus when its language changes.
  return LANGUAGES.filter((language) => language !== current).map((language, place) => (
    <Button
      key={place}
      lang={language}
      variant="subtle"
      color="gray"
      px="xs"
      leftSection={<IconWorld size={17} stroke={1.6} aria-hidden />}
      onClick={() => void choose(language)}
    >
      {LANGUAGE_NAMES[language]}
    </Button>
  ));
}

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
      <LanguageSwitch />
      <ColourSchemeSwitch />
    </Group>
  );
}
