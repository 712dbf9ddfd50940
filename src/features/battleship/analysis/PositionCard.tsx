import { useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { Switch } from '@/components/Switch';
import { AnnounceChoice } from '@/features/battleship/menu/choices';
import { hrefOf } from '@/features/shared/routing/routing';
import { decodeText } from '@/formats/decodeText';
import { makePosition, MAX_POSITION_BYTES, parsePosition } from '@/formats/position';
import { failAt } from '@/lib/result';
import { counted } from '@/lib/words';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import type { Position, Rules } from '@/rules/battleship/types';
import { download, readFile } from '@/services/files';
import { analysisRulesChanged, positionSet, selectAnalysis } from '@/store/battleship/analysis';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectOwnRules } from '@/store/settings';
import { inEnglish } from '@/words/inEnglish';

const sameWaters = (a: Rules, b: Rules): boolean =>
  JSON.stringify([a.width, a.height, a.ships]) === JSON.stringify([b.width, b.height, b.ships]);

/** The position's rules and its file. */
export function PositionCard({ position }: { position: Position }): ReactNode {
  const dispatch = useAppDispatch();
  const own = useAppSelector(selectOwnRules);
  const { earlier, marksLost } = useAppSelector(selectAnalysis);
  const [problem, setProblem] = useState<string | null>(null);
  const { rules, reports } = position;
  const wasCleared = reports.length === 0 && Boolean(earlier.at(-1)?.position.reports.length);
  const fleets = { classic: CLASSIC, russian: RUSSIAN, own: own ?? CLASSIC };
  const change = (next: Rules): void => void dispatch(analysisRulesChanged(next));

  async function open(file: File): Promise<void> {
    const bytes = await readFile(file, MAX_POSITION_BYTES);
    const warnings: string[] = [];
    const text = bytes.ok ? decodeText(bytes.value) : bytes;
    const opened = text.ok ? parsePosition(text.value, (warning) => warnings.push(inEnglish(warning))) : text;
    setProblem(opened.ok ? warnings.join(' ') : inEnglish(failAt(file.name, opened).error));
    if (opened.ok) dispatch(positionSet(opened.value));
  }
  useDroppedFile(open);

  return (
    <Card title="Position" aside={<a href={hrefOf(paths.rules())}>Edit your own rules</a>}>
      <Choice
        label={`Board and fleet: ${rules.width}×${rules.height}`}
        options={{
          classic: 'Classic',
          russian: 'Russian',
          ...(own && { own: 'Your own' }),
        }}
        value={
          (['classic', 'russian', 'own'] as const).find((name) => sameWaters(fleets[name], rules)) ?? null
        }
        onChange={(name) => change(fleets[name])}
      />
      <AnnounceChoice value={rules.announce} onChange={(announce) => change({ ...rules, announce })} />
      <Switch
        label="Ships may touch"
        checked={rules.touching}
        onChange={(touching) => change({ ...rules, touching })}
      />
      {marksLost > 0 && (
        <Alert>
          {counted(marksLost, 'mark does', 'marks do')} not fit these rules, and had to go or change. Undo
          puts everything back.
        </Alert>
      )}
      <ButtonRow>
        <FileButton label="Open" onFile={open} />
        <Button onClick={() => download('position.json', makePosition(position), 'application/json')}>
          Save
        </Button>
        <Button onClick={() => dispatch(positionSet({ rules, reports: [] }))}>Clear</Button>
      </ButtonRow>
      {marksLost === 0 && wasCleared && <p>The board was cleared. Undo brings its marks back.</p>}
      {problem && <Alert>{problem}</Alert>}
    </Card>
  );
}
