import { Button, Paper, Text, UnstyledButton } from '@mantine/core';
import { useClickOutside } from '@mantine/hooks';
import { IconCheck, IconWorld } from '@tabler/icons-react';
import { LANGUAGES, toArabicIndic, type Language } from '@tajir/domain';
import {
  DIGIT_SETS,
  hasChoiceOfDigits,
  LANGUAGE_NAMES,
  useLanguage,
  type Digits,
} from '@tajir/i18n';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { showErrorToast } from '../feedback/toasts';
import classes from './language-menu.module.css';

const SAMPLES: Record<Digits, string> = { latin: '123', arabicIndic: toArabicIndic('123') };

/**
 * Opens from a globe, and lists each language by its own name, for one who reads only that. It is
 * not Mantine's `Menu`, whose code would take the sign-in screen over its size limit.
 */
export function LanguageMenu() {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const [isOpen, setIsOpen] = useState(false);
  const root = useClickOutside<HTMLDivElement>(() => setIsOpen(false));
  const button = useRef<HTMLButtonElement>(null);

  function close() {
    setIsOpen(false);
    button.current?.focus();
  }

  return (
    <div
      ref={root}
      className={classes.root}
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) setIsOpen(false);
      }}
    >
      <Button
        ref={button}
        variant="subtle"
        color="gray"
        px="xs"
        aria-label={t('ui.language', { language: LANGUAGE_NAMES[language] })}
        aria-expanded={isOpen}
        leftSection={<IconWorld size={17} stroke={1.6} aria-hidden />}
        onClick={() => setIsOpen(!isOpen)}
      >
        {LANGUAGE_NAMES[language]}
      </Button>
      {isOpen && (
        <Paper withBorder shadow="md" className={classes.choices} onClick={close}>
          <Choices />
        </Paper>
      )}
    </div>
  );
}

function Choices() {
  const { t } = useTranslation();
  const { language: current, digits: currentDigits, setLanguage, setDigits } = useLanguage();

  async function choose(language: Language) {
    if (!(await setLanguage(language))) showErrorToast(t('common.offline'));
  }

  return (
    <>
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
          <Text size="xs" c="dimmed" className={classes.heading}>
            {t('ui.digits.label')}
          </Text>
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
    </>
  );
}

interface ChoiceProps {
  isChosen: boolean;
  onChoose: () => void;
  children: ReactNode;
}

function Choice({ isChosen, onChoose, children }: ChoiceProps) {
  return (
    <UnstyledButton className={classes.choice} aria-pressed={isChosen} onClick={onChoose}>
      {children}
      {isChosen && <IconCheck size={15} aria-hidden />}
    </UnstyledButton>
  );
}
