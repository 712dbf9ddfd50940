import { useLayoutEffect, type ReactNode } from 'react';
import { openAnalysis } from '../../../store/battleship/analysisThunks';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { Page } from '../../shared/page/Page';
import { AnalysisBoard } from './AnalysisBoard';

export default function AnalysisScreen(): ReactNode {
  const dispatch = useAppDispatch();
  const position = useAppSelector((state) => state.analysis.position);
  useLayoutEffect(() => dispatch(openAnalysis()), [dispatch]);
  return (
    <Page fill title="Analysis">
      {position && <AnalysisBoard position={position} />}
    </Page>
  );
}
