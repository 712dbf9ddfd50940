import { useState, type ReactNode } from 'react';
import { Alert } from '../../../components/Alert';
import { Button, ButtonRow } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { FileButton } from '../../../components/FileButton';
import { useDroppedFile } from '../../../components/useDroppedFile';
import { parseRuleFile } from '../../../formats/ruleFile/parseRuleFile';
import { MAX_RULE_FILE_BYTES, type RuleFile } from '../../../formats/ruleFile/values';
import { failAt, type Result } from '../../../lib/result';
import { counted } from '../../../lib/words';
import { readFile } from '../../../services/files';
import styles from './RuleFileCard.module.less';

interface Props {
  warnings: string[];
  onRead: (file: RuleFile) => void;
}

export function RuleFileCard({ warnings, onRead }: Props): ReactNode {
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<{ problem?: string; summary?: string }>({});

  function take(source: string, read: Result<RuleFile>): void {
    if (!read.ok) return setOutcome({ problem: failAt(source, read).error.message });
    const { width, height, ships } = read.value.rules;
    setOutcome({ summary: `${source}: ${counted(ships.length, 'ship')} on ${width}×${height}.` });
    onRead(read.value);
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
      {outcome.problem && <Alert>{outcome.problem}</Alert>}
      <div role="status" className={styles.report}>
        {outcome.summary}
        {outcome.summary && warnings.length > 0 && (
          <ul aria-label="Warnings">
            {warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        )}
      </div>
    </Card>
  );
}
