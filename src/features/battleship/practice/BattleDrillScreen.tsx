import type { ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import { useViewport } from '@/components/useViewport';
import { DrillPage, ReviewLink } from '@/features/shared/practice/Round';
import { isolated } from '@/lib/words';
import { selectJudgedAttempt, selectShowsAnswer, type BattleDrill } from '@/store/battleship/practice';
import { sourceKey, type LessonName, type Round, type Source } from '@/store/game/practice';
import { useAppSelector } from '@/store/hooks';
import { gameName } from '@/words/names';
import type { Say } from '@/words/words';
import { AttemptBoard, AttemptButtons, AttemptVerdict } from './Attempt';
import { BoardKey } from './BoardKey';
import { StillAfloat } from './StillAfloat';

const TIPS: Record<LessonName, string> = {
  'left-hit': 'You have hit a ship. The rest of it is right beside that hit.',
  'off-line': 'Two hits make a line, and ships are straight.',
  'no-room': 'A gap that is too small for any ship is sure to be empty.',
  edge: 'More ships can lie across the middle than across a corner.',
  'near-miss': 'A miss takes room from the cells beside it. Look for open water.',
  'wrong-side': 'Count the room on each side of the hit. A ship needs space.',
  'near-wreck': 'A sunk ship takes up room, just as a miss does.',
  'off-pattern':
    'Every ship covers two cells side by side, so every other cell is enough. Keep to the pattern.',
  'ruled-out': 'One ship is left, and you have hit it. It cannot be anywhere else.',
  'would-touch': 'In this game ships never touch, not even at a corner.',
  'same-ships': 'The marked shot is already on its way. Do not look for the same ships twice.',
};

function promptFor(say: Say, source: Source, { game, others }: BattleDrill): string {
  if ('lesson' in source) return `${TIPS[source.lesson]} Tap a cell to fire.`;
  const volley = others.length > 0 ? ' The rest of the volley is marked.' : '';
  return `From your game “${isolated(game ? gameName(say, game.label) : '')}”, turned or mirrored.${volley} Tap a cell to fire.`;
}

export function BattleDrillScreen({ round, drill }: { round: Round; drill: BattleDrill }): ReactNode {
  const say = useSay();
  const wide = useViewport('wide');
  const tall = useViewport('tall');
  const largeText = useViewport('largeText');
  const judged = useAppSelector(selectJudgedAttempt);
  const showsAnswer = useAppSelector(selectShowsAnswer);
  const source = round.sources[round.index];

  const fleet = <StillAfloat position={drill.position} named={wide || (tall && !largeText)} />;
  const key = <BoardKey judgement={judged} />;
  const about = (
    <Card
      title={
        'lesson' in source ? `Lesson: ${say(`reason.${source.lesson}`).toLowerCase()}` : 'From your own game'
      }
    >
      <p>
        Find a shot that costs little or nothing. Whether it would hit does not matter. Your first try counts,
        and a position that you miss comes back on a later day.
      </p>
      <ReviewLink round={round} seat={drill.game?.seat} />
    </Card>
  );
  return (
    <DrillPage
      round={round}
      status={
        <AttemptVerdict prompt={{ headline: 'Find the best shot', detail: promptFor(say, source, drill) }} />
      }
      board={
        <BoardFrame title="Enemy waters" footer={wide && key}>
          <AttemptBoard key={sourceKey(source)} drill={drill} />
        </BoardFrame>
      }
      side={
        wide ? (
          <>
            <Card title="Still afloat">{fleet}</Card>
            {about}
          </>
        ) : (
          <>
            {key}
            {fleet}
          </>
        )
      }
      actions={<AttemptButtons drill={drill} />}
      extra={!wide && about}
      showsAnswer={showsAnswer}
    />
  );
}
