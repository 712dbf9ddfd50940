import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Card } from '@/components/Card';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { isAssisted } from '@/formats/record/summarise';
import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import { awaitsReview } from '@/store/game/reviewQueue';
import { isCounted, isImported } from './gameFigures';
import { AccuracyGraph, ShotsLost } from './StatisticsGraphs';
import { BattleTables, MinefieldTables } from './StatisticsTables';

const SECTIONS = {
  battleship: (game) => game.kind === 'battleship' && !isImported(game),
  minesweeper: (game) => game.kind === 'minesweeper' && !isImported(game),
  imported: (game) => game.kind === 'minesweeper' && isImported(game) && !game.shared,
  sharedBattleship: (game) => game.kind === 'battleship' && Boolean(game.shared),
  sharedMinesweeper: (game) => game.kind === 'minesweeper' && Boolean(game.shared),
} satisfies Record<string, (game: ListedGame) => boolean>;

type SectionName = keyof typeof SECTIONS;

function Section({ name, games }: { name: SectionName; games: ListedGame[] }): ReactNode {
  const say = useSay();
  if (games.length === 0) return null;
  const abandoned = games.filter((game) => game.abandoned).length;
  return (
    <Card
      title={say(`statistics.section.${name}`)}
      aside={say(abandoned > 0 ? 'statistics.gamesAndAbandoned' : 'statistics.games', {
        count: games.length,
        abandoned,
      })}
    >
      {games[0].kind === 'battleship' ? (
        <>
          <BattleTables games={games} />
          {!games[0].shared && <ShotsLost games={games} />}
        </>
      ) : (
        <>
          <MinefieldTables games={games} />
          {!games[0].shared && <AccuracyGraph games={games} />}
        </>
      )}
    </Card>
  );
}

export function Statistics(): ReactNode {
  const say = useSay();
  const { data: all, error } = libraryApi.useCountedGamesQuery();
  const [assisted, setAssisted] = useState(false);
  if (error) return <ProblemAlert problem={error} />;
  if (!all) return null;

  const games = all.filter((game) => isCounted(game) && isAssisted(game) === assisted);
  const unreviewed = games.filter(awaitsReview).length;
  return (
    <>
      <Switch label={say('statistics.assisted')} checked={assisted} onChange={setAssisted} />
      {unreviewed > 0 && <p>{say('statistics.rating', { count: unreviewed })}</p>}
      {games.length === 0 && <p>{say('statistics.none')}</p>}
      {(Object.keys(SECTIONS) as SectionName[]).map((name) => (
        <Section key={name} name={name} games={games.filter(SECTIONS[name])} />
      ))}
    </>
  );
}
