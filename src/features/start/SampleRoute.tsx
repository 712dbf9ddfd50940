import type { ReactNode } from 'react';
import { readFleetDocument } from '../../formats/ruleFile/readFleetDocument';
import sampleDocument from '../../formats/sample-layout.json';
import { unwrap } from '../../lib/result';
import type { GameChoice } from '../../store/battleship/startGame';
import { StartRoute } from './StartRoute';

const { rules, layout } = unwrap(readFleetDocument(sampleDocument));
const SAMPLE_GAME: GameChoice = { mode: 'solo', rules, layout };

export default function SampleRoute(): ReactNode {
  return <StartRoute choice={SAMPLE_GAME} />;
}
