import { Box, Button, Group, NativeSelect, SimpleGrid, Text, Textarea } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_GUIDELINES_LENGTH } from '../../shared/commands/guidelines.ts';
import { guidelinesToShow, guidelinesToStore } from '../../shared/guidelines/defaults.ts';
import { languageOf } from '../../shared/language.ts';
import { call } from '../common/api.ts';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useSession } from '../common/session.ts';
import { useShortcuts } from '../common/shortcuts.ts';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';
import { GuidelinesText } from './GuidelinesText.tsx';

export function GuidelinesEditor(): ReactNode {
  const { t, i18n } = useTranslation();
  const personId = useSession((state) => state.session?.actor?.id);
  const { data: versions, problem, refetch } = useCommand('guidelines.versions', undefined);
  const [chosen, setChosen] = useState<number | null>(null);
  // An unsaved edit outlasts a change of screen, and quitting.
  const [edit, setEdit] = useLocalStorage<string | null>({
    key: `guidelines-edit-${personId}`,
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const saving = useAction();

  const current = versions?.[0];
  const earlier = versions?.slice(1).find(({ version }) => version === chosen);
  const shown = (stored = ''): string => guidelinesToShow(stored, languageOf(i18n.language));
  const text = earlier ? shown(earlier.text) : (edit ?? shown(current?.text));
  const tooLong = text.length > MAX_GUIDELINES_LENGTH;
  const canSave = guidelinesToStore(text) !== current?.text && !tooLong;

  function save(): void {
    saving.run(async () => {
      await call('guidelines.save', { text });
      // Before the edit is dropped, or the old version would show for a moment.
      await refetch();
      if (!earlier) setEdit(null);
      setChosen(null);
    });
  }
  useShortcuts(
    { 'mod+s': current && canSave && !earlier && save },
    { 'mod+s': t('guidelines.save', { version: (current?.version ?? 0) + 1 }) },
  );

  if (!current) return <ProblemAlert problem={problem} />;
  return (
    <>
      <Group gap="xs">
        <NativeSelect
          aria-label={t('guidelines.versions')}
          value={(earlier ?? current).version}
          onChange={(event) => setChosen(Number(event.currentTarget.value))}
          data={versions.map(({ version }) => ({
            value: String(version),
            label: t(version === current.version ? 'guidelines.current' : 'guidelines.version', { version }),
          }))}
        />
        <Text size="sm" c="dimmed" flex={1}>
          {t(earlier ? 'guidelines.earlierHint' : canSave ? 'guidelines.unsaved' : 'guidelines.hint')}
        </Text>
        {!earlier && text !== shown(current.text) && (
          <Button variant="default" onClick={() => setEdit(null)}>
            {t('guidelines.discard')}
          </Button>
        )}
        <Button disabled={!canSave} onClick={save}>
          {t(earlier ? 'guidelines.restore' : 'guidelines.save', { version: current.version + 1 })}
        </Button>
      </Group>
      <ProblemAlert problem={saving.problem} />
      <SimpleGrid cols={2} spacing="lg" flex={1} mih={0} style={{ gridTemplateRows: 'minmax(0, 1fr)' }}>
        <Textarea
          aria-label={t('guidelines.text')}
          value={text}
          readOnly={Boolean(earlier)}
          error={tooLong && t('guidelines.tooLong', { limit: MAX_GUIDELINES_LENGTH })}
          onChange={(event) => setEdit(event.currentTarget.value)}
          styles={{
            root: { display: 'flex', flexDirection: 'column' },
            wrapper: { flex: 1 },
            input: { height: '100%', fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 13 },
          }}
        />
        <Box tabIndex={0} style={{ overflowY: 'auto' }}>
          {!tooLong && <GuidelinesText text={text} />}
        </Box>
      </SimpleGrid>
    </>
  );
}
