import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { useSay } from '@/components/Words';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { MAX_RULE_FILE_BYTES, type RuleFile } from '@/formats/ruleFile/values';
import { failAt, type Failure, type Result } from '@/lib/result';
import { readFile } from '@/services/files';
import { rulesEdited, selectRulesDraft, type RulesDraft } from '@/store/battleship/rulesDraft';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { describeProblem } from '@/words/problems';
import styles from './RuleFileCard.module.less';

function FileReport({ file }: { file: NonNullable<RulesDraft['file']> }): ReactNode {
  const say = useSay();
  const { summary, warnings } =
    'summary' in file
      ? file
      : {
          summary: say('rulesEditor.fileRead', {
            name: file.name ?? say('rulesEditor.pasted'),
            ships: file.ships,
            width: file.width,
            height: file.height,
          }),
          warnings: file.warnings.map((warning) => describeProblem(say, warning)),
        };
  return (
    <>
      {summary}
      {warnings.length > 0 && (
        <ul aria-label={say('rulesEditor.warnings')}>
          {warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </ul>
      )}
    </>
  );
}

export function RuleFileCard(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { file: read } = useAppSelector(selectRulesDraft);
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<{ name: string | null; failure: Failure } | null>(null);

  function take(name: string | null, parsed: Result<RuleFile>): void {
    setRefused(parsed.ok ? null : { name, failure: parsed });
    if (!parsed.ok) return;
    const { rules, layout, warnings } = parsed.value;
    const { width, height, ships } = rules;
    dispatch(rulesEdited({ rules, layout, file: { name, width, height, ships: ships.length, warnings } }));
  }
  async function open(file: File): Promise<void> {
    const bytes = await readFile(file, MAX_RULE_FILE_BYTES);
    take(file.name, bytes.ok ? parseRuleFile(bytes.value) : bytes);
  }
  const readText = (source: string): void => take(null, parseRuleFile(source));
  useDroppedFile(open);

  return (
    <Card
      title={say('rulesEditor.file')}
      aside={<FileButton label={say('rulesEditor.openFile')} onFile={open} />}
    >
      <label className={styles.paste}>
        {say('rulesEditor.paste')}
        <textarea
          rows={3}
          spellCheck={false}
          placeholder={say('rulesEditor.example')}
          value={text}
          onChange={({ target, nativeEvent }) => {
            setText(target.value);
            if ((nativeEvent as InputEvent).inputType === 'insertFromPaste') readText(target.value);
          }}
        />
      </label>
      {text !== '' && (
        <ButtonRow>
          <Button onClick={() => readText(text)}>{say('rulesEditor.readText')}</Button>
        </ButtonRow>
      )}
      <ProblemAlert
        problem={
          refused &&
          failAt({ kind: 'file', name: refused.name ?? say('rulesEditor.pasted') }, refused.failure).error
        }
      />
      <div role="status" className={styles.report}>
        {!refused && read && <FileReport file={read} />}
      </div>
    </Card>
  );
}
