import { useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { MAX_RULE_FILE_BYTES, type RuleFile } from '@/formats/ruleFile/values';
import { failAt, type Result } from '@/lib/result';
import { counted, isolated } from '@/lib/words';
import { readFile } from '@/services/files';
import { rulesEdited, selectRulesDraft } from '@/store/battleship/rulesDraft';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { inEnglish } from '@/words/inEnglish';
import styles from './RuleFileCard.module.less';

export function RuleFileCard(): ReactNode {
  const dispatch = useAppDispatch();
  const { file: read } = useAppSelector(selectRulesDraft);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  function take(source: string, parsed: Result<RuleFile>): void {
    setProblem(parsed.ok ? null : inEnglish(failAt(source, parsed).error));
    if (!parsed.ok) return;
    const { rules, layout, warnings } = parsed.value;
    const summary = `${isolated(source)}: ${counted(rules.ships.length, 'ship')} on ${rules.width}×${rules.height}.`;
    dispatch(rulesEdited({ rules, layout, file: { summary, warnings: warnings.map(inEnglish) } }));
  }
  async function open(file: File): Promise<void> {
    const bytes = await readFile(file, MAX_RULE_FILE_BYTES);
    take(file.name, bytes.ok ? parseRuleFile(bytes.value) : bytes);
  }
  const readText = (source: string): void => take('Pasted text', parseRuleFile(source));
  useDroppedFile(open);

  return (
    <Card title="Rule file" aside={<FileButton label="Open a file" onFile={open} />}>
      <label className={styles.paste}>
        Or drop a .ini or JSON file on this page, or paste its text
        <textarea
          rows={3}
          spellCheck={false}
          placeholder={'Board: 10x10\nBoat: Patrol Boat, 2'}
          value={text}
          onChange={({ target, nativeEvent }) => {
            setText(target.value);
            if ((nativeEvent as InputEvent).inputType === 'insertFromPaste') readText(target.value);
          }}
        />
      </label>
      {text !== '' && (
        <ButtonRow>
          <Button onClick={() => readText(text)}>Read this text</Button>
        </ButtonRow>
      )}
      {problem && <Alert>{problem}</Alert>}
      <div role="status" className={styles.report}>
        {!problem && read?.summary}
        {!problem && read && read.warnings.length > 0 && (
          <ul aria-label="Warnings">
            {read.warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        )}
      </div>
    </Card>
  );
}
