import type { ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { lazyPart } from '../../../components/lazyPart';
import { useViewport } from '../../../components/useViewport';
import { useAppSelector } from '../../../store/hooks';
import { Page } from '../../shared/page/Page';
import { ShareButton } from '../../shared/share/ShareButton';

const GameMenu = lazyPart(() => import(/* webpackChunkName: "menu" */ './GameMenu'));

interface Props {
  title: string;
  actions?: ReactNode;
  menu?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen within a game of Battleship. */
export function BattlePage({ title, actions, menu, children }: Props): ReactNode {
  const wide = useViewport('wide');
  const practice = useAppSelector((state) => state.board.practice);
  const allActions = (
    <>
      {practice && <small>Practice</small>}
      {actions}
      <ShareButton />
      {wide && <ButtonLink href="#/">New game</ButtonLink>}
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
