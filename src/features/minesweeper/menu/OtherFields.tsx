import { useState, type FormEvent, type ReactNode } from 'react';
import { Alert } from '../../../components/Alert';
import { Button, ButtonRow } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { Field } from '../../../components/Field';
import { FileButton } from '../../../components/FileButton';
import { useDroppedFile } from '../../../components/useDroppedFile';
import { readTypedRules, SIZE_KEYS, type TypedRules } from '../../../formats/addresses';
import { MAX_MINEFIELD_BYTES, parseMinefield, positionText } from '../../../formats/minefield';
import { cellCount, MAX_SIDE } from '../../../lib/coordinates';
import { capitalised, isolated, percent } from '../../../lib/words';
import type { FieldRules } from '../../../rules/minesweeper/types';
import { readFile } from '../../../services/files';
import { navigate } from '../../../services/navigate';
import { useAppDispatch } from '../../../store/hooks';
import { playBoard } from '../../../store/minesweeper/fileBoard';
import { paths } from '../../../store/routes';
import { useFieldSettings } from '../board/useFieldSettings';
import styles from './MenuScreen.module.less';

export function OpenMinefield(): ReactNode {
  const dispatch = useAppDispatch();
  const [problem, setProblem] = useState<string | null>(null);

  async function open(file: File): Promise<void> {
    const bytes = await readFile(file, MAX_MINEFIELD_BYTES);
    const parsed = bytes.ok ? parseMinefield(file.name, bytes.value) : bytes;
    if (!parsed.ok) return setProblem(`${isolated(file.name)}: ${parsed.error.message}`);
    const { rules, layout } = parsed.value;
    if (layout) dispatch(playBoard(rules, layout));
    else navigate(paths.position(positionText(parsed.value)));
  }
  useDroppedFile(open);

  return (
    <Card title="From a file">
      <p className={styles.about}>Play a .mbf, .abf or .mine board, or see the odds of a .mine position.</p>
      <ButtonRow>
        <FileButton label="Open a file" onFile={open} />
      </ButtonRow>
      {problem && <Alert>{problem}</Alert>}
    </Card>
  );
}

export function CustomField({ onPlay }: { onPlay: (rules: FieldRules) => void }): ReactNode {
  const [{ custom }, change] = useFieldSettings();
  const [typed, setTyped] = useState<TypedRules>({
    width: `${custom.width}`,
    height: `${custom.height}`,
    mines: `${custom.mines}`,
  });
  const [tried, setTried] = useState(false);
  const rules = readTypedRules(typed);

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (!rules.ok) return;
    change({ custom: rules.value });
    onPlay(rules.value);
  }

  return (
    <Card
      title="Custom"
      aside={
        rules.ok
          ? `${percent(rules.value.mines / cellCount(rules.value))} mined`
          : `up to ${MAX_SIDE}×${MAX_SIDE}`
      }
    >
      <form className={styles.custom} onSubmit={submit}>
        {SIZE_KEYS.map((key) => (
          <Field
            key={key}
            label={capitalised(key)}
            inputMode="numeric"
            value={typed[key]}
            onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
          />
        ))}
        <Button type="submit" variant="primary">
          Play
        </Button>
      </form>
      {tried && !rules.ok && <Alert>{rules.error.message}</Alert>}
    </Card>
  );
}
