import { Button, Checkbox, Group, Modal, NumberInput, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usualAnnotators } from '../../shared/assignment.ts';
import type { Person } from '../../shared/people.ts';
import { call } from '../common/api.ts';
import { Form } from '../common/Form.tsx';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';
import { Shortfalls } from './Shortfalls.tsx';

interface AssignDialogProps {
  people: Person[];
  labelsNeeded: number;
  /** Whose work to pass on; without them, a batch of open items is assigned. */
  from?: Person;
  onClose: () => void;
}

export function AssignDialog({ people, labelsNeeded, from, onClose }: AssignDialogProps): ReactNode {
  const { t } = useTranslation();
  const candidates = people.filter(({ id, roles }) => roles.includes('annotator') && id !== from?.id);
  const [annotators, setAnnotators] = useState(() =>
    usualAnnotators(people, labelsNeeded).map(({ id }) => id),
  );
  const [size, setSize] = useState<number | string>('');
  const name = from ? 'assignment.reassign' : 'assignment.assign';
  const request = from ? { annotators, from: from.id } : { annotators, batch: Number(size) || null };
  const { data: plan, problem } = useCommand(name, { ...request, preview: true });
  const action = useAction();
  const canConfirm = plan !== undefined && (from !== undefined || plan.items > 0);

  const toggle = (id: string): void =>
    setAnnotators(
      candidates.map((person) => person.id).filter((other) => annotators.includes(other) !== (other === id)),
    );
  const confirm = (): void =>
    action.run(async () => {
      await call(name, { ...request, preview: false });
      onClose();
    });

  return (
    <Modal
      opened
      onClose={onClose}
      size="lg"
      withCloseButton={false}
      title={from ? t('team.reassignFrom', { name: from.name }) : t('team.assignBatch')}
    >
      <Form onSubmit={confirm}>
        {from ? (
          <Text size="sm" c="dimmed">
            {t('team.reassignHint')}
          </Text>
        ) : (
          <NumberInput
            label={t('team.batch')}
            description={t('team.batchHint')}
            placeholder={t('team.all')}
            styles={{ wrapper: { width: 120 } }}
            value={size}
            onChange={setSize}
            min={1}
            max={1_000_000}
            clampBehavior="strict"
            allowDecimal={false}
            allowNegative={false}
            autoFocus
            data-autofocus
          />
        )}
        <Table>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t('terms.roles.annotator')}</Table.Th>
              <Table.Th ta="right">{t('team.wouldGet')}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {candidates.map((person) => (
              <Table.Tr key={person.id}>
                <Table.Td className="user-text">
                  <Checkbox
                    label={person.name}
                    checked={annotators.includes(person.id)}
                    onChange={() => toggle(person.id)}
                  />
                </Table.Td>
                <Table.Td ta="right">
                  {plan?.shares.find((share) => share.name === person.name)?.items ?? '–'}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
        <Shortfalls short={plan?.short ?? []} />
        <ProblemAlert problem={action.problem ?? problem} />
        <Group justify="flex-end" mt="xs">
          <Text size="sm" mr="auto" role="status">
            {plan && t('team.planned', { count: plan.items })}
          </Text>
          <Button variant="default" onClick={onClose}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" loading={action.busy} disabled={!canConfirm}>
            {t(from ? 'team.reassign' : 'team.assign')}
          </Button>
        </Group>
      </Form>
    </Modal>
  );
}
