import { SimpleGrid, Stack, Text, UnstyledButton } from '@mantine/core';
import { ALL_SHEETS, ReadingAnswers, type ReadingQuestion } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import classes from './import.module.css';

interface QuestionCardProps {
  question: ReadingQuestion;
  /** Gets this one answer, to be added to those given before. */
  onAnswer: (answer: ReadingAnswers) => void;
  isBusy?: boolean;
}

/** Asks what a file does not show. Each choice spells out what the file's own cell would mean. */
export function QuestionCard({ question, onAnswer, isBusy = false }: QuestionCardProps) {
  const { t } = useTranslation();
  const { formatDay, formatCount } = useFormat();
  const titleId = useId();
  const { answer, cell, row, column, choices } = question;

  /** `25.000` is shown as `25` and as `25000`: any mark in the meaning would be in doubt again. */
  function wordsFor({ value, meaning }: ReadingQuestion['choices'][number]) {
    switch (answer) {
      case 'dateOrder':
        return {
          title: formatDay(meaning),
          hint: t(`fileImport.dateOrder.${value === 'dayFirst' ? value : 'monthFirst'}`),
        };
      case 'decimalMark':
        return {
          title: meaning,
          hint: t(`fileImport.decimalMark.${value === '.' ? 'point' : 'comma'}`),
        };
      case 'sheet':
        return {
          title: value === ALL_SHEETS ? t('fileImport.allSheets') : value,
          hint: t('fileImport.question.sheetRows', { rows: formatCount(Number(meaning)) }),
        };
    }
  }

  return (
    <Stack role="group" aria-labelledby={titleId} gap="sm" className={classes.question}>
      <div>
        <Text id={titleId} fw={600}>
          {t(`fileImport.question.${answer}`, { cell })}
        </Text>
        <Text size="sm" c="dimmed">
          {cell === null
            ? t('fileImport.question.severalSheets')
            : t('fileImport.question.place', { row, column })}
        </Text>
      </div>
      <SimpleGrid cols={2} spacing="xs">
        {choices.map((choice) => {
          const { title, hint } = wordsFor(choice);
          return (
            <UnstyledButton
              key={choice.value}
              className={classes.meaning}
              disabled={isBusy}
              onClick={() => onAnswer(v.parse(ReadingAnswers, { [answer]: choice.value }))}
            >
              <Text span display="block" fz="lg" fw={600}>
                <bdi>{title}</bdi>
              </Text>
              <Text span display="block" size="sm" c="dimmed">
                {hint}
              </Text>
            </UnstyledButton>
          );
        })}
      </SimpleGrid>
    </Stack>
  );
}
