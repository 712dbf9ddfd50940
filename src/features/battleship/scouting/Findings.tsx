import type { ReactNode } from 'react';
import { Sentence, useSay } from '@/components/Words';
import type { Scouting } from '@/engine/battleship/scouting/findings';
import type { Finding } from '@/engine/battleship/scouting/traits';
import { hrefOf } from '@/features/shared/routing/routing';
import { hiderKindOf, type PlayerId } from '@/formats/record/hiders';
import { libraryApi } from '@/store/api/library';
import { standingsOf } from '@/store/battleship/campaign';
import { paths } from '@/store/routes';

const MOST_SENTENCES = 3;

interface Props extends Pick<Scouting, 'hiding' | 'opening'> {
  id: PlayerId;
}

/** Up to three sentences: on hiding, with the last kept for any habit of opening. */
export function Findings({ hiding, opening, id }: Props): ReactNode {
  const say = useSay();
  const { data: games = [] } = libraryApi.useAllGamesQuery();
  function sentence(habit: string, unit: 'ships' | 'fleets' | 'shots', finding: Finding<string>): ReactNode {
    const { count, of, byChance } = finding;
    const figures = say(`scouting.figures.${unit}`, { count, of, byChance: Math.round(byChance) });
    return <Sentence id="scouting.finding" values={{ habit, figures }} />;
  }
  function hidingSentences(): ReactNode[] {
    // Whatever such fleets seem to show is known to be chance.
    if (hiderKindOf(id) === 'random') return [<Sentence key={id} id="scouting.random" values={{}} />];
    // The campaign gives a star for naming the habit. The Admiral's is none of those that are told here.
    if (id !== 'admiral' && standingsOf(games).some((stage) => stage.id === id && !stage.isHabitKnown)) {
      const a = (text: ReactNode): ReactNode => <a href={hrefOf(paths.campaign(id))}>{text}</a>;
      return [<Sentence key={id} id="scouting.riddle" values={{ a }} />];
    }
    return hiding.map((habit) =>
      sentence(say(`scouting.hides.${habit.name}`), habit.name === 'apart' ? 'fleets' : 'ships', habit),
    );
  }
  const hides = hidingSentences();
  const opens = opening.map((habit) => sentence(say(`scouting.opens.${habit.name}`), 'shots', habit));
  const all = [...hides.slice(0, MOST_SENTENCES - Math.min(1, opens.length)), ...opens].slice(
    0,
    MOST_SENTENCES,
  );

  if (all.length === 0)
    return (
      <p>
        <Sentence id="scouting.none" values={{}} />
      </p>
    );
  return (
    <ul>
      {all.map((text, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  );
}
