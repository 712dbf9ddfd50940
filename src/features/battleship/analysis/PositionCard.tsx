import { useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { AnnounceChoice } from '@/features/battleship/menu/choices';
import { hrefOf } from '@/features/shared/routing/routing';
import { decodeText } from '@/formats/decodeText';
import { makePosition, MAX_POSITION_BYTES, parsePosition } from '@/formats/position';
import { failAt, type Problem } from '@/lib/result';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import type { Position, Rules } from '@/rules/battleship/types';
import { download, readFile } from '@/services/files';
import { analysisRulesChanged, positionSet, selectAnalysis } from '@/store/battleship/analysis';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectOwnRules } from '@/store/settings';
import { describeProblem } from '@/words/problems';
import { sentences } from '@/words/words';
import { HiderChoice } from './HiderChoice';

const sameWaters = (a: Rules, b: Rules): boolean =>
  JSON.stringify([a.width, a.height, a.ships]) === JSON.stringify([b.width, b.height, b.ships]);

/** The position's hider, its rules and its file. */
export function PositionCard({ position }: { position: Position }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const own = useAppSelector(selectOwnRules);
  const { earlier, marksLost } = useAppSelector(selectAnalysis);
  const [problems, setProblems] = useState<Problem[]>([]);
  const { rules, reports } = position;
  const wasCleared = reports.length === 0 && Boolean(earlier.at(-1)?.position.reports.length);
  const fleets = { classic: CLASSIC, russian: RUSSIAN, own: own ?? CLASSIC };
  const change = (next: Rules): void => void dispatch(analysisRulesChanged(next));

  async function open(file: File): Promise<void> {
    const bytes = await readFile(file, MAX_POSITION_BYTES);
    const warnings: Problem[] = [];
    const text = bytes.ok ? decodeText(bytes.value) : bytes;
    const opened = text.ok ? parsePosition(text.value, (warning) => warnings.push(warning)) : text;
    setProblems(opened.ok ? warnings : [failAt({ kind: 'file', name: file.name }, opened).error]);
    if (opened.ok) dispatch(positionSet(opened.value));
  }
  useDroppedFile(open);

  return (
    <Card
      title={say('analysis.position')}
      aside={<a href={hrefOf(paths.rules())}>{say('analysis.editRules')}</a>}
    >
      <HiderChoice />
      <Choice
        label={say('analysis.fleet', { width: rules.width, height: rules.height })}
        options={{
          classic: say('preset.classic'),
          russian: say('preset.russian'),
          ...(own && { own: say('analysis.ownRules') }),
        }}
        value={
          (['classic', 'russian', 'own'] as const).find((name) => sameWaters(fleets[name], rules)) ?? null
        }
        onChange={(name) => change(fleets[name])}
      />
      <AnnounceChoice value={rules.announce} onChange={(announce) => change({ ...rules, announce })} />
      <Switch
        label={say('analysis.touching')}
        checked={rules.touching}
        onChange={(touching) => change({ ...rules, touching })}
      />
      {marksLost > 0 && <Alert>{say('analysis.marksLost', { count: marksLost })}</Alert>}
      <ButtonRow>
        <FileButton label={say('analysis.open')} onFile={open} />
        <Button onClick={() => download('position.json', makePosition(position), 'application/json')}>
          {say('analysis.save')}
        </Button>
        <Button onClick={() => dispatch(positionSet({ rules, reports: [] }))}>{say('analysis.clear')}</Button>
      </ButtonRow>
      {marksLost === 0 && wasCleared && <p>{say('analysis.cleared')}</p>}
      {problems.length > 0 && (
        <Alert>{sentences(...problems.map((problem) => describeProblem(say, problem)))}</Alert>
      )}
    </Card>
  );
}
