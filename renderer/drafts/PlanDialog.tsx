import { Button, Group, Input, NativeSelect, NumberInput, SimpleGrid, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HEAD_COUNTS, MAX_PLANNED, type Plan } from '../../shared/drafting/plan.ts';
import { LANGUAGE_CODES } from '../../shared/listening/languages.ts';
import { call } from '../common/api.ts';
import { DialogButtons } from '../common/DialogButtons.tsx';
import { Form } from '../common/Form.tsx';
import { languageName } from '../common/format.ts';
import { ProblemAlert } from '../common/ProblemAlert.tsx';
import { useAction } from '../common/use-action.ts';
import { Dialog } from '../items/Dialog.tsx';

const EMPTY_PLAN: Plan = {
  turn: 0,
  who: 0,
  perVideo: null,
  yesShare: 0.5,
  offScreenShare: null,
  languageShares: {},
  peopleShares: {},
};
const SOCIALOMNI_SIZE = { who: 2000, turn: 200 };

type Shares = Partial<Record<string, number>>;

const percentOf = (share: number): number => Math.round(share * 100);
const totalOf = (shares: Shares): number =>
  percentOf(Object.values(shares).reduce<number>((sum, share = 0) => sum + share, 0));

interface FieldProps {
  label: string;
  labelProps?: { fw: number };
  placeholder?: string;
  value: number | null | undefined;
  onChange: (value: number | null) => void;
}

const PLAIN = { allowNegative: false, clampBehavior: 'strict', hideControls: true } as const;
const numberIn = (value: string | number): number | null => (value === '' ? null : Number(value) || 0);

function CountField({ value, onChange, ...field }: FieldProps): ReactNode {
  return (
    <NumberInput
      {...PLAIN}
      {...field}
      max={MAX_PLANNED}
      allowDecimal={false}
      value={value || ''}
      onChange={(typed) => onChange(numberIn(typed))}
    />
  );
}

function ShareField({ value = null, onChange, ...field }: FieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <NumberInput
      {...PLAIN}
      placeholder={t('drafts.plan.any')}
      {...field}
      max={100}
      allowDecimal={false}
      rightSection={<Text size="sm">%</Text>}
      value={value === null ? '' : percentOf(value)}
      onChange={(typed) => {
        const percent = numberIn(typed);
        onChange(percent === null ? null : percent / 100);
      }}
    />
  );
}

interface SharesFieldsProps {
  label: string;
  names: [key: string, label: string][];
  shares: Shares;
  onChange: (shares: Record<string, number>) => void;
  children?: ReactNode;
}

function SharesFields({ label, names, shares, onChange, children }: SharesFieldsProps): ReactNode {
  const { t } = useTranslation();
  const total = totalOf(shares);
  function change(key: string, share: number | null): void {
    const entries = Object.entries({ ...shares, [key]: share });
    onChange(Object.fromEntries(entries.filter((entry): entry is [string, number] => entry[1] !== null)));
  }
  return (
    <div role="group" aria-label={label}>
      <Text size="sm" fw={600}>
        {label}
      </Text>
      <SimpleGrid cols={5} spacing="xs" verticalSpacing={4}>
        {names.map(([key, name]) => (
          <ShareField
            key={key}
            label={name}
            labelProps={{ fw: 400 }}
            value={shares[key]}
            onChange={(share) => change(key, share)}
          />
        ))}
        {children}
      </SimpleGrid>
      {total > 100 && (
        <Input.Error mt={4} role="alert">
          {t('drafts.plan.overFull', { total })}
        </Input.Error>
      )}
    </div>
  );
}

interface PlanDialogProps {
  saved: Plan | null;
  /** Those that the project has or plans. */
  languages: string[];
  onClose: () => void;
}

export function PlanDialog({ saved, languages, onClose }: PlanDialogProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [plan, setPlan] = useState(saved ?? EMPTY_PLAN);
  const [yesShare, setYesShare] = useState<number | null>(plan.yesShare);
  const [listed, setListed] = useState(languages);
  const [isRefused, setRefused] = useState(false);
  const { run, busy, problem } = useAction();
  const change = (fields: Partial<Plan>): void => setPlan({ ...plan, ...fields });
  const store = (next: Plan | null): void => run(() => call('plan.set', { plan: next }).then(onClose));
  const isEmpty = plan.turn + plan.who === 0;

  function submit(): void {
    setRefused(isEmpty);
    if (!isEmpty && totalOf(plan.languageShares) <= 100 && totalOf(plan.peopleShares) <= 100)
      store({ ...plan, yesShare: yesShare ?? EMPTY_PLAN.yesShare });
  }

  const unlisted = LANGUAGE_CODES.filter((code) => !listed.includes(code))
    .map((value) => ({ value, label: languageName(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, i18n.language));
  return (
    <Dialog size={780} title={t('drafts.plan.title')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Group justify="space-between" wrap="nowrap" pt={6}>
          <Text size="sm" c="dimmed">
            {t('drafts.plan.hint')}
          </Text>
          <Button
            size="xs"
            variant="light"
            flex="none"
            data-autofocus={!saved || undefined}
            onClick={() => change(SOCIALOMNI_SIZE)}
          >
            {t('drafts.plan.preset')}
          </Button>
        </Group>
        <SimpleGrid cols={3} spacing="xs" verticalSpacing="sm">
          <CountField
            data-autofocus={saved ? true : undefined}
            label={t('drafts.plan.turn')}
            placeholder="0"
            value={plan.turn}
            onChange={(turn) => change({ turn: turn ?? 0 })}
          />
          <CountField
            label={t('drafts.plan.who')}
            placeholder="0"
            value={plan.who}
            onChange={(who) => change({ who: who ?? 0 })}
          />
          <CountField
            label={t('drafts.plan.perVideo')}
            placeholder={t('drafts.plan.noCap')}
            value={plan.perVideo}
            onChange={(perVideo) => change({ perVideo: perVideo || null })}
          />
          <ShareField
            label={t('drafts.plan.yesShare')}
            placeholder={String(percentOf(EMPTY_PLAN.yesShare))}
            value={yesShare}
            onChange={setYesShare}
          />
          <ShareField
            label={t('drafts.plan.offScreenShare')}
            value={plan.offScreenShare}
            onChange={(offScreenShare) => change({ offScreenShare })}
          />
        </SimpleGrid>
        {isRefused && isEmpty && <Input.Error role="alert">{t('drafts.plan.empty')}</Input.Error>}
        <SharesFields
          label={t('drafts.plan.people')}
          names={HEAD_COUNTS.map((count) => [count, count])}
          shares={plan.peopleShares}
          onChange={(peopleShares) => change({ peopleShares })}
        />
        <SharesFields
          label={t('drafts.plan.languages')}
          names={listed.map((code) => [code, languageName(code)])}
          shares={plan.languageShares}
          onChange={(languageShares) => change({ languageShares })}
        >
          <NativeSelect
            aria-label={t('drafts.plan.addLanguage')}
            style={{ alignSelf: 'end', gridColumn: 'span 2' }}
            data={[{ value: '', label: t('drafts.plan.addLanguage') }, ...unlisted]}
            value=""
            onChange={({ currentTarget }) => setListed([...listed, currentTarget.value])}
          />
        </SharesFields>
        <ProblemAlert problem={problem} />
        <Group justify={saved ? 'space-between' : 'flex-end'} align="end">
          {saved && (
            <Button variant="default" onClick={() => store(null)}>
              {t('drafts.plan.remove')}
            </Button>
          )}
          <DialogButtons submit={t('author.form.save')} busy={busy} onCancel={onClose} />
        </Group>
      </Form>
    </Dialog>
  );
}
