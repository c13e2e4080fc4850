import { Select, Text, TextInput } from '@mantine/core';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './mapping.module.css';
import { Offer } from './offer';
import type { Meaning } from './use-field-words';

interface WordMeaningsProps {
  fieldLabel: string;
  /** Those that were found in the file. */
  found: string[];
  words: Record<string, string>;
  meanings: Meaning[];
  /** A word without a meaning is read as it is written, as a currency's name is. */
  isOptional: boolean;
  onChange: (words: Record<string, string>) => void;
}

/** Each word in a column, beside what it stands for. Others can be added for files to come. */
export function WordMeanings({
  fieldLabel,
  found,
  words,
  meanings,
  isOptional,
  onChange,
}: WordMeaningsProps) {
  const { t } = useTranslation();
  const [added, setAdded] = useState(Object.keys(words));
  const [typed, setTyped] = useState('');
  const given = new Map(Object.entries(words));
  const shown = [...new Set([...found, ...added])];

  function give(word: string, meaning: string | null) {
    const others = [...given].filter(([other]) => other !== word);
    onChange(Object.fromEntries(meaning === null ? others : [...others, [word, meaning]]));
  }

  function add() {
    if (typed.trim() !== '') setAdded([...added, typed.trim()]);
    setTyped('');
  }

  return (
    <>
      {shown.length > 0 && (
        <div className={classes.words}>
          {shown.map((word) => (
            <Fragment key={word}>
              <Text size="sm" truncate title={word}>
                <bdi>{word}</bdi>
              </Text>
              <Select
                size="xs"
                aria-label={t('importMapping.words.meaningOf', { word })}
                placeholder={t(`importMapping.words.${isOptional ? 'asWritten' : 'choose'}`)}
                error={!isOptional && found.includes(word) && !given.has(word)}
                searchable={isOptional}
                data={meanings}
                value={given.get(word) ?? null}
                onChange={(meaning) => give(word, meaning)}
              />
            </Fragment>
          ))}
        </div>
      )}
      {!isOptional && (
        <Offer label={t('importMapping.words.offer')}>
          <TextInput
            size="xs"
            aria-label={t('importMapping.words.addTo', { field: fieldLabel })}
            placeholder={t('importMapping.words.add')}
            maxLength={64}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onBlur={add}
            onKeyDown={({ key }) => key === 'Enter' && add()}
          />
        </Offer>
      )}
    </>
  );
}
