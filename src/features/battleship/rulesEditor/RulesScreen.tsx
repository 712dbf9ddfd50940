import { useDeferredValue, useMemo, type CSSProperties, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import { FleetChart } from '@/features/battleship/board/FleetChart';
import { FleetList } from '@/features/battleship/board/FleetList';
import { ModeChoice } from '@/features/battleship/menu/choices';
import { Page, RefusalAlert } from '@/features/shared/page/Page';
import { useAddress } from '@/features/shared/routing/routing';
import { makeIni } from '@/formats/ruleFile/makeRuleFile';
import { createRandom } from '@/lib/random';
import type { Result } from '@/lib/result';
import { checkRules, numberRepeats } from '@/rules/battleship/fleetRules';
import { checkLayout, transposed } from '@/rules/battleship/placement';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, Rules } from '@/rules/battleship/types';
import { download } from '@/services/files';
import { navigate } from '@/services/navigate';
import { rulesDraftEnded, rulesEdited, selectRulesDraft } from '@/store/battleship/rulesDraft';
import { gameChosen } from '@/store/battleship/start';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { rulesKept, selectSettings } from '@/store/settings';
import { RuleFileCard } from './RuleFileCard';
import { FleetForm, OptionsForm } from './RulesForms';
import styles from './RulesScreen.module.less';

function RulesPreview({ rules, layout }: { rules: Rules; layout: Layout }): ReactNode {
  const say = useSay();
  const { width, height, ships } = rules;
  return (
    <>
      <p>
        <b>{say('rulesEditor.size', { width, height })}</b> ·{' '}
        {say('rulesEditor.ships', { ships: ships.length })}
      </p>
      <div className={styles.board} style={{ '--ratio': width / height } as CSSProperties}>
        <FleetChart label={say('rulesEditor.preview')} rules={rules} layout={layout} miniature />
      </div>
      <FleetList label={say('matchRules.ships')} ships={ships} named sized />
    </>
  );
}

const tidied = (rules: Rules): Rules => ({
  ...rules,
  shootAgain: rules.shootAgain && !rules.salvo,
  ships: numberRepeats(rules.ships.map((ship) => ({ ...ship, name: ship.name.trim() }))),
});

/** A layout to preview, which also proves that the fleet fits. */
function sampleLayout(rules: Rules): Result<Layout> {
  const checked = checkRules(rules);
  return checked.ok ? randomLayout(rules, createRandom(1)) : checked;
}

/** The forms that send the player here, to come back with the rules. */
const FORMS = [
  { use: 'match', path: paths.newMatch(), button: 'rulesEditor.useForMatch' },
  { use: 'room', path: paths.room(), button: 'newRoom.useRules' },
] as const;

/** The rules are edited as a draft, and become the menu's only once they are playable. */
export default function RulesScreen(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { query } = useAddress().route;
  const form = FORMS.find(({ use }) => use === query.for);
  const { mode, level } = useAppSelector(selectSettings);
  const draft = useAppSelector(selectRulesDraft);
  const { rules: typed, layout: given } = draft;
  const edit = (changes: Partial<Rules>): void =>
    void dispatch(rulesEdited({ ...draft, rules: { ...typed, ...changes } }));

  // The search for a layout can take a moment, and typing must not wait for it.
  const settled = useDeferredValue(typed);
  const rules = useMemo(() => tidied(settled), [settled]);
  const own = useMemo(() => given && checkRules(rules).ok && checkLayout(rules, given), [rules, given]);
  const sample = useMemo(() => sampleLayout(rules), [rules]);
  const layout = own && own.ok ? own.value : undefined;

  function swapSides(): void {
    const swapped = { ...typed, width: typed.height, height: typed.width };
    dispatch(rulesEdited({ ...draft, rules: swapped, layout: given?.map(transposed) }));
  }
  function keep(then: () => void): void {
    dispatch(rulesKept({ ...rules, shootAgain: settled.shootAgain }));
    dispatch(rulesDraftEnded());
    then();
  }

  return (
    <Page title={say('rulesEditor.title')}>
      <h1>{say('rulesEditor.title')}</h1>
      <div className={styles.columns}>
        <div className={styles.column}>
          <RuleFileCard />
          <Card
            title={say('rulesEditor.preview')}
            aside={<Button onClick={swapSides}>{say('rulesEditor.swap')}</Button>}
          >
            {sample.ok ? (
              <RulesPreview rules={rules} layout={sample.value} />
            ) : (
              <ProblemAlert problem={sample.error} />
            )}
            {layout && <p className={styles.note}>{say('rulesEditor.aboutLayout')}</p>}
            {!form && <ModeChoice />}
            <ButtonRow>
              <Button
                variant="primary"
                disabled={!sample.ok}
                onClick={() =>
                  keep(() =>
                    form ? navigate(form.path) : dispatch(gameChosen({ mode, level, rules, layout })),
                  )
                }
              >
                {say(form?.button ?? 'rulesEditor.play')}
              </Button>
              <Button disabled={!sample.ok} onClick={() => keep(() => navigate(paths.home()))}>
                {say('rulesEditor.keep')}
              </Button>
              <Button
                disabled={!sample.ok}
                onClick={() => download('rules.ini', makeIni(rules), 'text/plain')}
              >
                {say('rulesEditor.export')}
              </Button>
            </ButtonRow>
            <RefusalAlert />
          </Card>
        </div>
        <div className={styles.column}>
          <OptionsForm
            rules={typed}
            onChange={edit}
            onPreset={(preset) => dispatch(rulesEdited({ rules: preset }))}
          />
          <FleetForm ships={typed.ships} onChange={(ships) => edit({ ships })} />
        </div>
      </div>
    </Page>
  );
}
