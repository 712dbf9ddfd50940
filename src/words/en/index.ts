import { account } from './account';
import { battle } from './battle';
import { battleBoard } from './battleBoard';
import { campaign } from './campaign';
import { common } from './common';
import { dailyAndRules } from './dailyAndRules';
import { fileProblems } from './fileProblems';
import { friends } from './friends';
import { gameNames } from './gameNames';
import { hiders } from './hiders';
import { home } from './home';
import { inputProblems } from './inputProblems';
import { inspector } from './inspector';
import { keys } from './keys';
import { library } from './library';
import { minefield } from './minefield';
import { minefieldProof } from './minefieldProof';
import { minefieldReview } from './minefieldReview';
import { minePositions } from './minePositions';
import { minesweeper } from './minesweeper';
import { reasons } from './reasons';
import { recordProblems } from './recordProblems';
import { reportCard } from './reportCard';
import { requestProblems } from './requestProblems';
import { review } from './review';
import { room } from './room';
import { ruleFileProblems } from './ruleFileProblems';
import { ruleProblems } from './ruleProblems';
import { scouting } from './scouting';
import { shell } from './shell';
import { study } from './study';
import { takeaways } from './takeaways';

/** The page's messages. The comment above each is its note for translators. */
export const english = {
  ...account,
  ...battle,
  ...battleBoard,
  ...campaign,
  ...common,
  ...dailyAndRules,
  ...fileProblems,
  ...friends,
  ...gameNames,
  ...hiders,
  ...home,
  ...inputProblems,
  ...inspector,
  ...keys,
  ...library,
  ...minefield,
  ...minefieldProof,
  ...minefieldReview,
  ...minePositions,
  ...minesweeper,
  ...reasons,
  ...recordProblems,
  ...reportCard,
  ...requestProblems,
  ...review,
  ...room,
  ...ruleFileProblems,
  ...ruleProblems,
  ...scouting,
  ...shell,
  ...study,
  ...takeaways,
};
