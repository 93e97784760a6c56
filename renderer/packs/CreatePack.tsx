import { Alert, Button, Checkbox, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CreatedPacks } from '../../shared/commands/packs.ts';
import { message } from '../../shared/problem.ts';
import { call } from '../common/api.ts';
import { Form } from '../common/Form.tsx';
import { JobProgress } from '../common/JobProgress.tsx';
import { PathField } from '../common/PathField.tsx';
import { MessageText, ProblemAlert } from '../common/ProblemAlert.tsx';
import { useJob } from '../common/use-job.ts';
import { useCommand } from '../common/queries.ts';
import { Warning } from '../common/Warning.tsx';

function Made({ result: { packs, problems } }: { result: CreatedPacks }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {packs.length > 0 && (
        <Alert
          color="teal"
          p="xs"
          icon={<CircleCheck size={18} />}
          title={t('packing.create.made', { count: packs.length })}
        >
          {packs.map(({ name, file, items, bytes }) => (
            <Group key={file} justify="space-between" wrap="nowrap">
              <Text size="sm" title={file} truncate>
                {name} · {t('packing.create.items', { count: items })} ·{' '}
                {t('packing.create.size', { megabytes: Math.ceil(bytes / 1e5) / 10 })}
              </Text>
              <Button
                variant="subtle"
                size="compact-xs"
                onClick={() => void call('desktop.showInFolder', { path: file })}
              >
                {t('packing.show')}
              </Button>
            </Group>
          ))}
        </Alert>
      )}
      {problems.map(({ name, problem }) => (
        <Alert
          key={name}
          color="yellow"
          p="xs"
          icon={<CircleAlert size={18} />}
          title={t('packing.create.notMade', { name })}
        >
          <MessageText message={problem} />
        </Alert>
      ))}
    </>
  );
}

export function CreatePack(): ReactNode {
  const { t } = useTranslation();
  const { data: plan, problem } = useCommand('pack.plan', undefined);
  const job = useJob('pack.create');
  const [chosen, setChosen] = useState<string[]>([]);
  const [newName, setNewName] = useState('');
  const [chosenFolder, setChosenFolder] = useState<string | null>(null);
  if (!plan) return <ProblemAlert problem={problem} />;
  const folder = chosenFolder ?? plan.suggestedFolder;
  const names = [...new Set([...chosen, newName.trim()])].filter(Boolean);
  const repeated = plan.annotators.filter(
    ({ name, repeats }) => repeats && names.some((wanted) => wanted.toLowerCase() === name.toLowerCase()),
  );

  async function start(): Promise<void> {
    const result = await job.start({ names, folder });
    if (!result) return;
    setChosen((before) => before.filter((name) => !result.packs.some((made) => made.name === name)));
    setNewName('');
  }

  return (
    <Form onSubmit={() => void start()} onKeyDown={(event) => event.key === 'Escape' && job.cancel()}>
      <Text size="sm" c="dimmed">
        {t('packing.create.about')}
      </Text>
      <Checkbox.Group label={t('packing.create.annotators')} value={chosen} onChange={setChosen}>
        <SimpleGrid cols={3} spacing="xs" mt={6}>
          {plan.annotators.map(({ name, items, repeats }) => (
            <Checkbox
              key={name}
              value={name}
              label={name}
              description={t(repeats ? 'packing.create.stillOut' : 'packing.create.items', { count: items })}
              disabled={items === 0 && !chosen.includes(name)}
            />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <TextInput
        label={t('packing.create.newName')}
        description={t('packing.create.newNameHint')}
        maxLength={80}
        value={newName}
        onChange={(event) => setNewName(event.currentTarget.value)}
      />
      <PathField
        kind="folder"
        label={t('packing.create.folder')}
        value={folder}
        onChange={setChosenFolder}
        required
      />
      {repeated.map(({ name }) => (
        <Warning key={name}>
          <MessageText message={message('pack.repeats', { name })} />
        </Warning>
      ))}
      <ProblemAlert problem={job.problem} />
      <JobProgress job={job} />
      {!job.running && (
        <Group>
          <Button type="submit" disabled={names.length === 0}>
            {t('packing.create.start', { count: names.length })}
          </Button>
        </Group>
      )}
      {job.result && <Made result={job.result} />}
    </Form>
  );
}
