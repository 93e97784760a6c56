import { Anchor, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '../../common/api.ts';
import type { FieldsProps } from './fields.tsx';

/** The form offers the whole cast as targets, which would suggest that annotators can choose them all. */
export function UnlistedPeople({ editor, draft: { pauseMs }, filling, cast }: FieldsProps): ReactNode {
  const { t } = useTranslation();
  if (pauseMs === null) return null;
  const unlisted = cast.filter(({ id, knownFromMs }) => knownFromMs > pauseMs && id !== filling.target);
  if (unlisted.length === 0) return null;
  const list = (id: string): void =>
    editor.enqueue(async () => {
      await call('cast.save', { key: editor.viewer.key, id, knownFromMs: pauseMs });
      await editor.refresh();
    });

  return (
    <Group role="group" aria-label={t('author.turn.unlisted')} gap="0 10px" mt={-6}>
      <Text size="xs" c="dimmed" aria-hidden>
        {t('author.turn.unlisted')}
      </Text>
      {unlisted.map(({ id, description }) => (
        <Anchor
          key={id}
          component="button"
          size="xs"
          ta="left"
          className="user-text"
          onClick={() => list(id)}
        >
          {description}
        </Anchor>
      ))}
    </Group>
  );
}
