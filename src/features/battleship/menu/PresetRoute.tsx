import { useMemo, type ReactNode } from 'react';
import type { LocalMode } from '../../../formats/preferences';
import { SAMPLE_LAYOUT, SAMPLE_RULES } from '../../../formats/sampleGame';
import { fail, ok, type Result } from '../../../lib/result';
import { isolated } from '../../../lib/words';
import { LEVELS } from '../../../rules/battleship/players';
import { PRESETS, type PresetName } from '../../../rules/battleship/presets';
import type { GameChoice } from '../../../store/battleship/startGame';
import { ProblemPage } from '../../shared/page/ProblemPage';
import { useSearch } from '../../shared/routing/route';
import { StartRoute } from './StartRoute';

function readOption<T extends string>(
  query: URLSearchParams,
  key: string,
  allowed: readonly T[],
  fallback: T,
): Result<T> {
  const text = query.get(key) ?? fallback;
  const value = allowed.find((option) => option === text.toLowerCase());
  return value
    ? ok(value)
    : fail('bad-address', `The ${key} cannot be “${isolated(text)}”. Choose from ${allowed.join(', ')}.`);
}

function readChoice(mode: LocalMode, search: string): Result<GameChoice> {
  const query = new URLSearchParams(search);
  const level = readOption(query, 'level', LEVELS, 'captain');
  if (!level.ok) return level;
  const preset = readOption(query, 'rules', Object.keys(PRESETS) as PresetName[], 'classic');
  return preset.ok ? ok({ mode, level: level.value, rules: PRESETS[preset.value] }) : preset;
}

/** `#/solo/sample`, `#/versus?level=captain&rules=salvo` and the like. */
export default function PresetRoute({ mode, sample }: { mode: LocalMode; sample: boolean }): ReactNode {
  const search = useSearch();
  const choice = useMemo(
    () => (sample ? ok({ mode, rules: SAMPLE_RULES, layout: SAMPLE_LAYOUT }) : readChoice(mode, search)),
    [mode, sample, search],
  );
  if (choice.ok) return <StartRoute choice={choice.value} />;
  return <ProblemPage title="The game could not start" message={choice.error.message} />;
}
