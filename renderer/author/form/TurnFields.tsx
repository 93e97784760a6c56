import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choices } from '../../common/Choices.tsx';
import { Warning } from '../../common/Warning.tsx';
import { mustReviewContext } from '../editor/draft.ts';
import { voiceName } from '../editor/voices.ts';
import { TextField, type FieldsProps } from './fields.tsx';
import { UnlistedPeople } from './UnlistedPeople.tsx';

const TARGET_KEYS = 9;

export function TurnFields(props: FieldsProps): ReactNode {
  const { t } = useTranslation();
  const { editor, draft, filling, cast } = props;
  const { reference, context } = draft.texts;
  const pauseMs = draft.pauseMs ?? 0;
  const { unknownVoice: voice } = filling;
  const targets = cast.map(({ id, description }, index) => ({
    value: id,
    label: description,
    key: index < TARGET_KEYS ? String(index + 1) : undefined,
  }));
  return (
    <>
      <Choices
        question={t('terms.target')}
        choices={targets}
        value={filling.target}
        onChange={(target) => editor.change({ target })}
        columns={cast.length > 3 ? 2 : 1}
        aside={
          <Anchor
            component="button"
            size="xs"
            onClick={() => editor.open({ name: 'cast', voice: voice ?? undefined })}
          >
            {t('author.turn.addPerson')}
          </Anchor>
        }
      />
      {(voice !== null || cast.length === 0) && (
        <Text size="xs" c="dimmed" mt={-6} className="user-text">
          {voice === null
            ? t('author.turn.noCast')
            : t('author.turn.unknownVoice', { voice: voiceName(editor.state.getState().cast, voice) })}
        </Text>
      )}
      <UnlistedPeople {...props} />
      {filling.targetIsSpeaking && <Warning>{t('author.turn.targetIsSpeaking')}</Warning>}
      <Choices
        question={t('author.turn.proposal')}
        choices={[
          { value: 'yes', label: t('terms.yes'), key: 'Y' },
          { value: 'no', label: t('terms.no'), key: 'N' },
          { value: 'none', label: t('author.turn.noProposal'), key: '0' },
        ]}
        value={draft.intervene}
        onChange={(intervene) => editor.change({ intervene })}
        columns={3}
      />
      {draft.intervene === 'yes' && (
        <TextField
          editor={editor}
          label={t('author.turn.reference')}
          minRows={2}
          value={reference ?? filling.reference}
          onChange={(text) => editor.type({ reference: text })}
          onReset={
            reference !== undefined &&
            filling.reference !== '' &&
            (() => editor.type({ reference: undefined }))
          }
        />
      )}
      <TextField
        editor={editor}
        label={t('author.turn.context')}
        placeholder={t('author.turn.contextHint')}
        minRows={3}
        maxRows={7}
        maxLength={100_000}
        value={context?.text ?? filling.context}
        onChange={(text) => editor.type({ context: { text, pauseMs } })}
        onReset={
          context !== undefined && filling.context !== '' && (() => editor.type({ context: undefined }))
        }
      />
      {context?.text && context.pauseMs > pauseMs && (
        <Warning>
          {t('author.turn.contextTooLate')}{' '}
          {mustReviewContext(draft, pauseMs) && (
            <Anchor
              component="button"
              inherit
              c="inherit"
              underline="always"
              onClick={() => editor.type({ context: { ...context, pauseMs } })}
            >
              {t('author.turn.contextIsRight')}
            </Anchor>
          )}
        </Warning>
      )}
      {filling.straddling.map(({ text }, index) => (
        <Warning key={index}>{t('author.turn.straddling', { text })}</Warning>
      ))}
    </>
  );
}
