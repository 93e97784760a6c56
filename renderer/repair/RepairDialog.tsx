import { Alert, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemMatch } from '../../shared/commands/items.ts';
import type { Repair, RepairUndo, StrandedSurvey, WayOn } from '../../shared/commands/repair.ts';
import { MAX_TEXT_LENGTH } from '../../shared/labels.ts';
import { MAX_NAME_LENGTH } from '../../shared/people.ts';
import { message } from '../../shared/problem.ts';
import { call } from '../common/api.ts';
import { CancelButton } from '../common/DialogButtons.tsx';
import { Form } from '../common/Form.tsx';
import { KeyOption } from '../common/KeyOption.tsx';
import { DialogKeyButton, KeyButton } from '../common/Keys.tsx';
import { MessageText, ProblemAlert } from '../common/ProblemAlert.tsx';
import { useAction } from '../common/use-action.ts';
import { useCommand } from '../common/queries.ts';
import { Dialog, ReadFirst } from '../items/Dialog.tsx';
import { useProgressDialog } from '../items/use-progress-dialog.tsx';

type RepairKind = WayOn['kind'];
const KINDS: RepairKind[] = ['person', 'informed', 'rule', 'exclude'];

interface WaysProps {
  survey: StrandedSurvey;
  onChoose: (kind: RepairKind) => void;
}

function Ways({ survey: { causes, withLabels }, onChoose }: WaysProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Text component="div" size="sm">
        <MessageText message={causes ?? message('repair.noneStranded')} />
      </Text>
      {causes && (
        <Stack gap={4}>
          {KINDS.map((kind, index) => {
            const lacksLabels = kind === 'rule' && withLabels === 0;
            return (
              <KeyOption
                key={kind}
                shortcut={String(index + 1)}
                title={t(`repair.ways.${kind}.name`)}
                disabled={lacksLabels}
                onChoose={() => onChoose(kind)}
              >
                <Text size="xs">{t(lacksLabels ? 'repair.noLabels' : `repair.ways.${kind}.cost`)}</Text>
              </KeyOption>
            );
          })}
        </Stack>
      )}
    </>
  );
}

interface RepairDialogProps {
  /** The repair applies to the stranded items among those that match. */
  match: ItemMatch;
  onRepaired: (repair: Repair) => void;
  onUndone: () => void;
  onClose: () => void;
}

/** Three steps: choosing a kind of repair, filling in its details, and reading its report. */
export function RepairDialog({ match, onRepaired, onUndone, onClose }: RepairDialogProps): ReactNode {
  const { t } = useTranslation();
  const { data: survey, problem: surveyProblem } = useCommand('repair.survey', { match });
  const [kind, setKind] = useState<RepairKind | null>(null);
  const [name, setName] = useState('');
  const [reason, setReason] = useState('');
  const [done, setDone] = useState<Repair | null>(null);
  const { run, problem } = useAction();
  const { watch, dialog: progress } = useProgressDialog();

  function apply(way: WayOn): void {
    run(async () => {
      const repair = await watch((options) => call('repair.apply', { match, way }, options));
      setDone(repair);
      setKind(null);
      setName('');
      setReason('');
      onRepaired(repair);
    });
  }

  function takeBack(undo: RepairUndo): void {
    run(async () => {
      await watch((options) => call('repair.undo', undo, options));
      setDone(null);
      onUndone();
    });
  }

  if (progress) return progress;
  const title = survey?.items ? t('repair.title', { count: survey.items }) : t('repair.repair');

  if (done) {
    const { report, left, undo } = done;
    return (
      <Dialog key="report" size="lg" title={t('repair.repair')} onClose={onClose}>
        <ReadFirst>
          <Alert color={left > 0 ? 'yellow' : 'teal'} role="status" p="xs">
            <MessageText message={report} />
          </Alert>
          <ProblemAlert problem={problem} />
          <Group justify="flex-end" mt="xs">
            {undo && (
              <DialogKeyButton shortcut="U" variant="default" onClick={() => takeBack(undo)}>
                {t('common.undo')}
              </DialogKeyButton>
            )}
            {left > 0 && (
              <DialogKeyButton shortcut="F" variant="default" onClick={() => setDone(null)}>
                {t('repair.theRest')}
              </DialogKeyButton>
            )}
            <KeyButton shortcut={t('common.keys.escape')} onClick={onClose}>
              {t('common.close')}
            </KeyButton>
          </Group>
        </ReadFirst>
      </Dialog>
    );
  }

  if (!kind) {
    return (
      <Dialog key="ways" size="lg" title={title} onClose={onClose}>
        <ReadFirst>
          <ProblemAlert problem={surveyProblem} />
          {survey && <Ways survey={survey} onChoose={setKind} />}
          <Group justify="flex-end">
            <CancelButton onClick={onClose} />
          </Group>
        </ReadFirst>
      </Dialog>
    );
  }

  const back = (): void => setKind(null);
  const needed = { required: true, withAsterisk: false, pattern: String.raw`.*\S.*` };
  return (
    <Dialog key={kind} size="lg" title={title} onClose={back}>
      <Form
        onSubmit={() =>
          apply(kind === 'informed' ? { kind } : kind === 'person' ? { kind, name } : { kind, reason })
        }
      >
        <div>
          <Text size="sm" fw={600}>
            {t(`repair.ways.${kind}.name`)}
          </Text>
          <Text size="sm">{t(`repair.ways.${kind}.cost`)}</Text>
        </div>
        {kind === 'person' && (
          <TextInput
            {...needed}
            data-autofocus
            label={t('team.name')}
            description={t('repair.nameHint')}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
          />
        )}
        {(kind === 'rule' || kind === 'exclude') && (
          <TextInput
            {...(kind === 'rule' && needed)}
            data-autofocus
            label={t(`repair.ways.${kind}.reason`)}
            description={t('repair.reasonHint')}
            maxLength={MAX_TEXT_LENGTH}
            value={reason}
            onChange={(event) => setReason(event.currentTarget.value)}
          />
        )}
        <ProblemAlert problem={problem} />
        <Group justify="flex-end" mt="xs">
          <KeyButton variant="default" shortcut={t('common.keys.escape')} onClick={back}>
            {t('common.back')}
          </KeyButton>
          <KeyButton
            type="submit"
            shortcut={t('common.keys.enter')}
            data-autofocus={kind === 'informed' || undefined}
          >
            {t(`repair.ways.${kind}.submit`)}
          </KeyButton>
        </Group>
      </Form>
    </Dialog>
  );
}
