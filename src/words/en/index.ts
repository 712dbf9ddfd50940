import { account } from './account';
import { analysis } from './analysis';
import { battle } from './battle';
import { battleBoard } from './battleBoard';
import { campaign } from './campaign';
import { challenge } from './challenge';
import { common } from './common';
import { daily } from './daily';
import { fileProblems } from './fileProblems';
import { gameNames } from './gameNames';
import { hiders } from './hiders';
import { home } from './home';
import { inputProblems } from './inputProblems';
import { inspector } from './inspector';
import { invitations } from './invitations';
import { keys } from './keys';
import { library } from './library';
import { match } from './match';
import { minefield } from './minefield';
import { minefieldProof } from './minefieldProof';
import { minefieldReview } from './minefieldReview';
import { minePositions } from './minePositions';
import { minesweeper } from './minesweeper';
import { placing } from './placing';
import { reasons } from './reasons';
import { recordProblems } from './recordProblems';
import { reportCard } from './reportCard';
import { requestProblems } from './requestProblems';
import { review } from './review';
import { room } from './room';
import { ruleFileProblems } from './ruleFileProblems';
import { ruleProblems } from './ruleProblems';
import { rulesEditor } from './rulesEditor';
import { scouting } from './scouting';
import { shell } from './shell';
import { statistics } from './statistics';
import { study } from './study';
import { takeaways } from './takeaways';

/** The page's messages. The comment above each is its note for translators. */
export const english = {
  ...account,
  ...analysis,
  ...battle,
  ...battleBoard,
  ...campaign,
  ...challenge,
  ...common,
  ...daily,
  ...fileProblems,
  ...gameNames,
  ...hiders,
  ...home,
  ...inputProblems,
  ...inspector,
  ...invitations,
  ...keys,
  ...library,
  ...match,
  ...minefield,
  ...minefieldProof,
  ...minefieldReview,
  ...minePositions,
  ...minesweeper,
  ...placing,
  ...reasons,
  ...recordProblems,
  ...reportCard,
  ...requestProblems,
  ...review,
  ...room,
  ...ruleFileProblems,
  ...ruleProblems,
  ...rulesEditor,
  ...scouting,
  ...shell,
  ...statistics,
  ...study,
  ...takeaways,
};
