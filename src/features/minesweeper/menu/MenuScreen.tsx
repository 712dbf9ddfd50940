import { useState, type CSSProperties, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { LoadingPage, Page, RefusalAlert } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { readFieldQuery } from '@/formats/addresses';
import { FIELD_LEVELS, LEVEL_NAMES } from '@/rules/minesweeper/layout';
import type { FieldRules } from '@/rules/minesweeper/types';
import { libraryApi } from '@/store/api/library';
import { bestTimes } from '@/store/game/pastGames';
import { useAppDispatch } from '@/store/hooks';
import { startMinefield } from '@/store/minesweeper/fieldStart';
import { openFiles } from '@/store/minesweeper/openFiles';
import { paths } from '@/store/routes';
import { durationText } from '@/words/figures';
import { CustomField } from './CustomField';
import styles from './MenuScreen.module.less';

const CONTROLS = ['open', 'flag', 'flagMode', 'chord'] as const;

function OpenFiles(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const [isBusy, setIsBusy] = useState(false);

  async function open(...files: File[]): Promise<void> {
    setIsBusy(true);
    await dispatch(openFiles(files));
    setIsBusy(false);
  }
  useDroppedFile(open);

  return (
    <Card title={say('mineMenu.fromFile')} aside={isBusy && say('mineMenu.reading')}>
      <p className={styles.about}>{say('mineMenu.files')}</p>
      <ButtonRow>
        <FileButton label={say('mineMenu.openFile')} multiple onFile={open} />
      </ButtonRow>
      <RefusalAlert />
    </Card>
  );
}

export default function MenuScreen(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const asked = readFieldQuery(useAddress().route.query);
  const [{ noGuess }, change] = useFieldSettings();
  const { data: games = [] } = libraryApi.useAllGamesQuery();
  const dealer = noGuess ? 'no-guess' : 'random';
  const play = (rules: FieldRules): void => dispatch(startMinefield({ rules, dealer }));
  if (asked?.ok) return <LoadingPage />;

  return (
    <Page title={say('mineMenu.title')}>
      <div className={styles.welcome}>
        <h1>{say('mineMenu.title')}</h1>
        <p>{say('mineMenu.welcome')}</p>
      </div>
      {asked && <ProblemAlert problem={asked.error} />}
      <div className={styles.levels}>
        {LEVEL_NAMES.map((level) => {
          const rules = FIELD_LEVELS[level];
          const best = bestTimes(games, { rules, dealer }).at(0);
          return (
            <button key={level} type="button" onClick={() => play(rules)}>
              <i style={{ '--columns': rules.width, '--rows': rules.height } as CSSProperties} />
              <b>{say(`fieldLevel.${level}`)}</b> <span>{say('mineMenu.size', rules)}</span>{' '}
              {best && <em>{say('mineMenu.best', { time: durationText(say, best.score) })}</em>}
            </button>
          );
        })}
      </div>
      <Switch label={say('mineMenu.noGuess')} checked={noGuess} onChange={(on) => change({ noGuess: on })} />
      <div className={styles.cards}>
        <CustomField action={say('mineMenu.play')} onChoose={play} />
        <OpenFiles />
      </div>
      <ButtonRow>
        <ButtonLink href={hrefOf(paths.practice('needless'))}>{say('mineMenu.practise')}</ButtonLink>
        <ButtonLink href={hrefOf(paths.position())}>{say('minePosition.setUp')}</ButtonLink>
      </ButtonRow>
      <Card title={say('mineMenu.howToPlay')}>
        <dl className={styles.controls}>
          {CONTROLS.map((name) => (
            <div key={name}>
              <dt>{say(`mineControl.${name}`)}</dt>
              <dd>{say(`mineControl.${name}.how`)}</dd>
            </div>
          ))}
        </dl>
        <ButtonRow>
          <ButtonLink href="minesweeper.html">{say('howTo.manual')}</ButtonLink>
        </ButtonRow>
      </Card>
    </Page>
  );
}
