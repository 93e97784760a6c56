import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { INPUT_FORMS, MAX_CONCURRENCY, MAX_TIMEOUT_SECONDS, TASKS } from '../../shared/evaluation/run.ts';
import { useSay } from '../results/use-say.ts';
import { editedTexts, useRunDraft } from './draft.ts';
import { NumberField } from './NumberField.tsx';
import { NEEDS } from './provider-needs.ts';

export function AdvancedFields({ onEditTexts }: { onEditTexts: () => void }): ReactNode {
  const { t } = useTranslation();
  const { draft, change, bind } = useRunDraft();
  const say = useSay();
  const { deliveries } = NEEDS[draft.provider];
  const edited = Object.keys(editedTexts(draft)).length;
  return (
    <Stack gap="sm" p="sm" bg="var(--quiet-background)" bdrs="sm">
      <Checkbox.Group
        label={t('evaluate.tasks')}
        value={draft.tasks}
        onChange={(chosen) =>
          chosen.length > 0 && change({ tasks: TASKS.filter((task) => chosen.includes(task)) })
        }
      >
        <Group mt={4}>
          {TASKS.map((task) => (
            <Checkbox key={task} value={task} label={t(`cases.tasks.${task}`)} />
          ))}
        </Group>
      </Checkbox.Group>
      {draft.provider !== 'baseline' && (
        <SimpleGrid cols={2} spacing="sm">
          <NativeSelect
            label={t('evaluate.input')}
            data={INPUT_FORMS.map((value) => ({ value, label: t(`evaluate.inputs.${value}`) }))}
            {...bind('input')}
          />
          <NativeSelect
            label={t('evaluate.delivery')}
            data={deliveries.map((value) => ({ value, label: say(`results.term.delivery.${value}`) }))}
            disabled={deliveries.length === 1}
            {...bind('delivery')}
          />
          <NumberField name="concurrency" min={1} max={MAX_CONCURRENCY} clampBehavior="strict" />
          <NumberField name="timeoutSeconds" min={1} max={MAX_TIMEOUT_SECONDS} clampBehavior="strict" />
        </SimpleGrid>
      )}
      <Checkbox
        label={t('evaluate.proxy')}
        description={t('evaluate.proxyHint')}
        checked={draft.proxyJudge}
        onChange={(event) => change({ proxyJudge: event.currentTarget.checked })}
      />
      <Group gap="sm">
        <Button variant="default" onClick={onEditTexts}>
          {t('evaluate.texts.open')}
        </Button>
        <Text size="sm" c="dimmed">
          {edited > 0 ? t('evaluate.texts.editedCount', { edited }) : t('evaluate.texts.standard')}
        </Text>
      </Group>
    </Stack>
  );
}
