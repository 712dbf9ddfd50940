import type { ReactNode } from 'react';
import { Sentence, useSay } from '@/components/Words';
import type { Scouting } from '@/engine/battleship/scouting/findings';
import type { Finding } from '@/engine/battleship/scouting/traits';

const MOST_SENTENCES = 3;

const b = (text: ReactNode): ReactNode => <b>{text}</b>;

interface Props extends Pick<Scouting, 'hiding' | 'opening'> {
  /** Whatever its fleets seem to show is then known to be chance. */
  hidesAtRandom: boolean;
}

/** Up to three sentences: on hiding, with the last kept for any habit of opening. */
export function Findings({ hiding, opening, hidesAtRandom }: Props): ReactNode {
  const say = useSay();
  function sentence(habit: string, unit: 'ships' | 'fleets' | 'shots', finding: Finding<string>): ReactNode {
    const { count, of, byChance } = finding;
    const figures = say(`scouting.figures.${unit}`, { count, of, byChance: Math.round(byChance) });
    return <Sentence id="scouting.finding" values={{ habit, figures, b }} />;
  }
  const hides = hidesAtRandom
    ? [<Sentence key="random" id="scouting.random" values={{ b }} />]
    : hiding.map((habit) =>
        sentence(say(`scouting.hides.${habit.name}`), habit.name === 'apart' ? 'fleets' : 'ships', habit),
      );
  const opens = opening.map((habit) => sentence(say(`scouting.opens.${habit.name}`), 'shots', habit));
  const all = [...hides.slice(0, MOST_SENTENCES - Math.min(1, opens.length)), ...opens].slice(
    0,
    MOST_SENTENCES,
  );

  if (all.length === 0)
    return (
      <p>
        <Sentence id="scouting.none" values={{ b }} />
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
