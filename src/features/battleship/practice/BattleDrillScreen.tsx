import type { ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Card } from '@/components/Card';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { DrillPage, ReviewLink } from '@/features/shared/practice/Round';
import { selectJudgedPracticeShot, selectShowsAnswer, type BattleDrill } from '@/store/battleship/practice';
import { sourceKey, type Round, type Source } from '@/store/game/practice';
import { useAppSelector } from '@/store/hooks';
import { gameName } from '@/words/names';
import { sentences, type Say } from '@/words/words';
import { BoardKey, StillAfloat } from './BoardKey';
import { PracticeBoard, PracticeButtons, PracticeVerdict } from './PracticeShot';
import type { VerdictText } from './Verdict';

function promptFor(say: Say, source: Source, { game, others, position }: BattleDrill): VerdictText {
  if ('lesson' in source)
    return { headline: say(`lesson.title.${source.lesson}`), detail: say(`lesson.tip.${source.lesson}`) };
  return {
    headline: say('lesson.task'),
    detail: sentences(
      game &&
        say(position.hider?.past.length ? 'hider.fromGame' : 'lesson.fromGame', {
          game: gameName(say, game.label),
        }),
      others.length > 0 && say('study.volleyMarked'),
      say('lesson.tapToFire'),
    ),
  };
}

export function BattleDrillScreen({ round, drill }: { round: Round; drill: BattleDrill }): ReactNode {
  const say = useSay();
  const wide = useViewport('wide');
  const tall = useViewport('tall');
  const largeText = useViewport('largeText');
  const judged = useAppSelector(selectJudgedPracticeShot);
  const showsAnswer = useAppSelector(selectShowsAnswer);
  const source = round.sources[round.index];

  const fleet = <StillAfloat position={drill.position} named={wide || (tall && !largeText)} />;
  const key = <BoardKey judgement={judged} />;
  const about = (
    <Card title={'lesson' in source ? say('lesson.heading') : say('lesson.ownGame')}>
      <p>{say('lesson.about')}</p>
      {'lesson' in source && <p>{say('lesson.atRandom')}</p>}
      <ReviewLink round={round} seat={drill.game?.seat} />
    </Card>
  );
  return (
    <DrillPage
      round={round}
      status={<PracticeVerdict prompt={promptFor(say, source, drill)} />}
      board={
        <BoardFrame title={say('battle.enemyWaters')} footer={wide && key}>
          <PracticeBoard key={sourceKey(source)} drill={drill} />
        </BoardFrame>
      }
      side={
        wide ? (
          <>
            <Card title={say('study.stillAfloat')}>{fleet}</Card>
            {about}
          </>
        ) : (
          <>
            {key}
            {fleet}
          </>
        )
      }
      actions={<PracticeButtons drill={drill} />}
      extra={!wide && about}
      showsAnswer={showsAnswer}
    />
  );
}
