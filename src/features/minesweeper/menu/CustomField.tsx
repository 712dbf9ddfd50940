import { useState, type FormEvent, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Field } from '@/components/Field';
import { useSay } from '@/components/Words';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { readTypedRules, SIZE_KEYS, type TypedRules } from '@/formats/addresses';
import { cellCount, MAX_SIDE } from '@/lib/coordinates';
import type { FieldRules } from '@/rules/minesweeper/types';
import { percentText } from '@/words/figures';
import styles from './MenuScreen.module.less';

interface Props {
  /** The name of its button. */
  action: string;
  onChoose: (rules: FieldRules) => void;
}

export function CustomField({ action, onChoose }: Props): ReactNode {
  const say = useSay();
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
      title={say('mineMenu.custom')}
      aside={
        rules.ok
          ? say('mineMenu.mined', { share: percentText(say, rules.value.mines / cellCount(rules.value)) })
          : say('mineMenu.largest', { side: MAX_SIDE })
      }
    >
      <form className={styles.custom} onSubmit={submit}>
        {SIZE_KEYS.map((key) => (
          <Field
            key={key}
            label={say(`mineMenu.${key}`)}
            inputMode="numeric"
            value={typed[key]}
            onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
          />
        ))}
        <Button type="submit" variant="primary">
          {action}
        </Button>
      </form>
      {tried && !rules.ok && <ProblemAlert problem={rules.error} />}
    </Card>
  );
}
