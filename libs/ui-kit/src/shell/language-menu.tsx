import { Button, Menu } from '@mantine/core';
import { IconCheck, IconWorld } from '@tabler/icons-react';
import { LANGUAGES, toArabicIndic, type Language } from '@tajir/domain';
import {
  DIGIT_SETS,
  hasChoiceOfDigits,
  LANGUAGE_NAMES,
  useLanguage,
  type Digits,
} from '@tajir/i18n';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { showErrorToast } from '../feedback/toasts';

const SAMPLES: Record<Digits, string> = { latin: '123', arabicIndic: toArabicIndic('123') };

/** Opens from a globe, and lists each language by its own name, for one who reads only that. */
export function LanguageMenu() {
  const { t } = useTranslation();
  const { language: current, digits: currentDigits, setLanguage, setDigits } = useLanguage();

  async function choose(language: Language) {
    if (!(await setLanguage(language))) showErrorToast(t('common.offline'));
  }

  return (
    <Menu position="bottom-end" width={200} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          px="xs"
          aria-label={t('ui.language', { language: LANGUAGE_NAMES[current] })}
          leftSection={<IconWorld size={17} stroke={1.6} aria-hidden />}
        >
          {LANGUAGE_NAMES[current]}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {LANGUAGES.map((language) => (
          <Choice
            key={language}
            isChosen={language === current}
            onChoose={() => void choose(language)}
          >
            <span lang={language}>{LANGUAGE_NAMES[language]}</span>
          </Choice>
        ))}
        {hasChoiceOfDigits(current) && (
          <>
            <Menu.Divider />
            <Menu.Label>{t('ui.digits.label')}</Menu.Label>
            {DIGIT_SETS.map((digits) => (
              <Choice
                key={digits}
                isChosen={digits === currentDigits}
                onChoose={() => setDigits(digits)}
              >
                {t(`ui.digits.${digits}`, { example: SAMPLES[digits] })}
              </Choice>
            ))}
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

interface ChoiceProps {
  isChosen: boolean;
  onChoose: () => void;
  children: ReactNode;
}

function Choice({ isChosen, onChoose, children }: ChoiceProps) {
  return (
    <Menu.Item
      aria-current={isChosen}
      fw={isChosen ? 600 : undefined}
      rightSection={isChosen && <IconCheck size={15} aria-hidden />}
      onClick={onChoose}
    >
      {children}
    </Menu.Item>
  );
}
