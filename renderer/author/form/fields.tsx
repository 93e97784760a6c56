import { Anchor, Box, Textarea, type TextareaProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CastEntry } from '../../../shared/commands/cast.ts';
import { fieldKeys } from '../../common/shortcuts.ts';
import type { SourceEditor } from '../editor/editor.ts';
import type { EditorDraft } from '../editor/draft.ts';
import type { FilledDraft } from '../editor/fill-in.ts';

export interface FieldsProps {
  editor: SourceEditor;
  draft: EditorDraft;
  filling: FilledDraft;
  cast: CastEntry[];
}

interface TextFieldProps extends Omit<TextareaProps, 'onChange' | 'onReset'> {
  editor: SourceEditor;
  onChange: (text: string) => void;
  /** Goes back to the transcript's words. */
  onReset?: (() => void) | false;
}

/** Enter saves the item from inside it. */
export function TextField({ editor, onChange, onReset, flex, ...field }: TextFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Box pos="relative" flex={flex}>
      <Textarea
        size="xs"
        autosize
        maxRows={4}
        maxLength={4000}
        {...field}
        onKeyDown={fieldKeys(() => editor.save())}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      {onReset && (
        <Anchor component="button" size="xs" pos="absolute" top={3} right={0} onClick={onReset}>
          {t('author.form.useTranscript')}
        </Anchor>
      )}
    </Box>
  );
}
