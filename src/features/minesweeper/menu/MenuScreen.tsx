import type { CSSProperties, ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Switch } from '@/components/Switch';
import { FLAG_MODE_HELP } from '@/features/minesweeper/board/moveText';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { LoadingPage, Page } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { readFieldQuery } from '@/formats/addresses';
import { durationText } from '@/lib/dates';
import { capitalised } from '@/lib/words';
import { FIELD_LEVELS, LEVEL_NAMES } from '@/rules/minesweeper/layout';
import type { FieldRules } from '@/rules/minesweeper/types';
import { libraryApi } from '@/store/api/library';
import { bestTimes } from '@/store/game/pastGames';
import { useAppDispatch } from '@/store/hooks';
import { startMinefield } from '@/store/minesweeper/fieldStart';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { CustomField } from './CustomField';
import styles from './MenuScreen.module.less';
import { OpenFiles } from './OpenFiles';

const CONTROLS = {
  Open: 'Click or tap. A number counts the mines that touch it. Open every safe cell to win.',
  Flag: 'Right-click, press and hold, or F.',
  'Flag mode': FLAG_MODE_HELP,
  Chord: 'Click a number that has all its flags, to open the rest around it.',
};

export default function MenuScreen(): ReactNode {
  const dispatch = useAppDispatch();
  const asked = readFieldQuery(useAddress().route.query);
  const [{ noGuess }, change] = useFieldSettings();
  const { data: games = [] } = libraryApi.useAllGamesQuery();
  const dealer = noGuess ? 'no-guess' : 'random';
  const play = (rules: FieldRules): void => dispatch(startMinefield(rules, dealer));
  if (asked?.ok) return <LoadingPage />;

  return (
    <Page title="Minesweeper">
      <div className={styles.welcome}>
        <h1>Minesweeper</h1>
        <p>Rewind any game, see the exact odds, and find out whether that loss was your fault.</p>
      </div>
      {asked && <Alert>{inEnglish(asked.error)}</Alert>}
      <div className={styles.levels}>
        {LEVEL_NAMES.map((level) => {
          const rules = FIELD_LEVELS[level];
          const best = bestTimes(games, { rules, dealer }).at(0);
          return (
            <button key={level} type="button" onClick={() => play(rules)}>
              <i style={{ '--columns': rules.width, '--rows': rules.height } as CSSProperties} />
              <b>{capitalised(level)}</b>{' '}
              <span>
                {rules.width}×{rules.height}, {rules.mines} mines
              </span>{' '}
              {best && <em>Best {durationText(best.score)}</em>}
            </button>
          );
        })}
      </div>
      <Switch
        label="No guessing: only boards that logic can clear"
        checked={noGuess}
        onChange={(on) => change({ noGuess: on })}
      />
      <div className={styles.cards}>
        <CustomField action="Play" onChoose={play} />
        <OpenFiles />
      </div>
      <ButtonRow>
        <ButtonLink href={hrefOf(paths.practice('needless'))}>Practise your mistakes</ButtonLink>
        <ButtonLink href={hrefOf(paths.position())}>Set up a position</ButtonLink>
      </ButtonRow>
      <Card title="How to play">
        <dl className={styles.controls}>
          {Object.entries(CONTROLS).map(([name, how]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{how}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </Page>
  );
}
