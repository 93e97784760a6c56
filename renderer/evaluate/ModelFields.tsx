import { Button, Group, NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BASELINES, PROVIDERS, type ProviderName } from '../../shared/evaluation/run.ts';
import { PathField } from '../common/PathField.tsx';
import { useSay } from '../results/use-say.ts';
import { useRunDraft } from './draft.ts';
import { NumberField } from './NumberField.tsx';
import { NEEDS } from './provider-needs.ts';

interface KeyProps {
  keyNames: string[];
  onManageKeys: () => void;
}

function KeyFields({ keyNames, onManageKeys }: KeyProps): ReactNode {
  const { t } = useTranslation();
  const { draft, bind } = useRunDraft();
  return (
    <SimpleGrid cols={2} spacing="sm">
      <TextInput
        label={t('evaluate.keyVariable')}
        description={t('evaluate.keyVariableHint')}
        placeholder={t('evaluate.optional')}
        disabled={draft.keyName !== ''}
        {...bind('apiKeyEnv')}
      />
      <Group gap="xs" align="flex-end" wrap="nowrap">
        <NativeSelect
          flex={1}
          label={t('evaluate.storedKey')}
          description={t('evaluate.storedKeyHint')}
          data={[{ value: '', label: t('evaluate.noKey') }, ...keyNames]}
          {...bind('keyName')}
        />
        <Button variant="default" onClick={onManageKeys}>
          {t('evaluate.manageKeys')}
        </Button>
      </Group>
    </SimpleGrid>
  );
}

function ProgramFields(): ReactNode {
  const { t } = useTranslation();
  const { draft, change, bind } = useRunDraft();
  return (
    <>
      <PathField
        kind="file"
        label={t('evaluate.program')}
        description={t('evaluate.programHint')}
        value={draft.program}
        onChange={(program) => change({ program })}
        required
      />
      <Textarea
        label={t('evaluate.programArguments')}
        placeholder={t('evaluate.programArgumentsHint')}
        rows={2}
        {...bind('programArguments')}
      />
    </>
  );
}

export function ModelFields(keys: KeyProps): ReactNode {
  const { t } = useTranslation();
  const { draft, change, bind } = useRunDraft();
  const say = useSay();
  const { address, key } = NEEDS[draft.provider];
  const isBaseline = draft.provider === 'baseline';
  return (
    <>
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect
          label={t('evaluate.provider')}
          data={PROVIDERS.map((value) => ({ value, label: say(`results.term.provider.${value}`) }))}
          value={draft.provider}
          // A key and an address belong to one service, and must not be sent to the next by oversight.
          onChange={(event) =>
            change({
              provider: event.currentTarget.value as ProviderName,
              baseUrl: '',
              apiKeyEnv: '',
              keyName: '',
            })
          }
        />
        {isBaseline ? (
          <NativeSelect
            label={t('evaluate.model')}
            description={t(`evaluate.baselines.${draft.baseline}`)}
            inputWrapperOrder={['label', 'input', 'description']}
            data={BASELINES}
            {...bind('baseline')}
          />
        ) : (
          <TextInput label={t('evaluate.model')} required {...bind('model')} />
        )}
        {isBaseline && draft.baseline === 'random' && <NumberField name="seed" />}
        {isBaseline && draft.baseline === 'silence' && (
          <NumberField name="silenceSeconds" allowDecimal min={0.01} step={0.1} />
        )}
      </SimpleGrid>
      {address && (
        <TextInput
          label={t('evaluate.address')}
          description={t('evaluate.addressHint')}
          placeholder={address}
          required
          {...bind('baseUrl')}
        />
      )}
      {draft.provider === 'command' && <ProgramFields />}
      {key && <KeyFields {...keys} />}
    </>
  );
}
