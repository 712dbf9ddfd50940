import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { useViewport } from '@/components/useViewport';
import { PracticeLabel } from '@/features/battleship/board/PracticeLabel';
import { BattleShareButton } from '@/features/battleship/challenge/BattleShareButton';
import { Page } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { selectIsBattleReviewOpen } from '@/store/battleship/review';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { GameMenu } from './GameMenu';

interface Props {
  title: string;
  actions?: ReactNode;
  menu?: ReactNode;
  /** The result card is on screen, and has the Share button. */
  hasResult?: boolean;
  children: ReactNode;
}

/** The frame of every screen within a game of Battleship. */
export function BattlePage({ title, actions, menu, hasResult, children }: Props): ReactNode {
  const wide = useViewport('wide');
  // A review's own button takes the room.
  const reviewing = useAppSelector(selectIsBattleReviewOpen);
  const allActions = (
    <>
      <PracticeLabel />
      {actions}
      {!hasResult && <BattleShareButton />}
      {wide && !reviewing && <ButtonLink href={hrefOf(paths.home())}>New game</ButtonLink>}
    </>
  );
  return (
    <Page
      fill
      title={title}
      actions={allActions}
      menu={
        <>
          <GameMenu />
          {menu}
        </>
      }
    >
      {children}
    </Page>
  );
}
