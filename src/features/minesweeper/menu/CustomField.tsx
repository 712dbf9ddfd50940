import { useState, type FormEvent, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Field } from '@/components/Field';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { readTypedRules, SIZE_KEYS, type TypedRules } from '@/formats/addresses';
import { cellCount, MAX_SIDE } from '@/lib/coordinates';
import { capitalised, percent } from '@/lib/words';
import type { FieldRules } from '@/rules/minesweeper/types';
import { inEnglish } from '@/words/inEnglish';
import styles from './MenuScreen.module.less';

interface Props {
  /** The name of its button. */
  action: string;
  onChoose: (rules: FieldRules) => void;
}

export function CustomField({ action, onChoose }: Props): ReactNode {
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
    onChoose(rules.value);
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
          {action}
        </Button>
      </form>
      {tried && !rules.ok && <Alert>{inEnglish(rules.error)}</Alert>}
    </Card>
  );
}
