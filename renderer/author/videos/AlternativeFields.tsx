import { Checkbox, Radio, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Alternative, Alternatives, ReadChoices } from '../../../shared/transcripts/choices.ts';

function AlternativeLabel({ name, cues, sample }: Alternative & { name: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <b>{name}</b>{' '}
      <Text span inherit c="dimmed">
        {t('videos.attaching.counts.transcript', { count: cues })}
        {sample && ` · ${sample}`}
      </Text>
    </>
  );
}

interface AlternativeFieldsProps {
  alternatives: Alternatives;
  choices: ReadChoices;
  onChange: (choices: ReadChoices) => void;
}

const chosenIn = (some: Alternative[]): string[] => some.flatMap(({ id, isChosen }) => (isChosen ? id : []));

/** The reader's judgements, each of which can be overruled. */
export function AlternativeFields({ alternatives, choices, onChange }: AlternativeFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { tiers, languages } = alternatives;
  const languageNames: Record<string, string> = t('videos.attaching.languages', { returnObjects: true });
  const option = (
    alternative: Alternative,
    name = alternative.id,
  ): { value: string; size: string; label: ReactNode } => ({
    value: alternative.id,
    size: 'xs',
    label: <AlternativeLabel {...alternative} name={name} />,
  });
  return (
    <>
      {tiers.length > 0 && (
        <Checkbox.Group
          label={t('videos.attaching.tiers')}
          value={choices.tiers ?? chosenIn(tiers)}
          // Other tiers may hold other languages.
          onChange={(ids) => ids.length > 0 && onChange({ ...choices, tiers: ids, language: undefined })}
        >
          <div className="alternatives">
            {tiers.map((tier) => (
              <Checkbox key={tier.id} {...option(tier)} />
            ))}
          </div>
        </Checkbox.Group>
      )}
      {languages.length > 0 && (
        <Radio.Group
          label={t('videos.attaching.language')}
          value={choices.language ?? chosenIn(languages)[0] ?? null}
          onChange={(language) => onChange({ ...choices, language })}
        >
          <div className="alternatives">
            {languages.map((language) => (
              <Radio key={language.id} {...option(language, languageNames[language.id])} />
            ))}
          </div>
        </Radio.Group>
      )}
    </>
  );
}
