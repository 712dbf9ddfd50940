import type { FormEvent, ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { Field } from '@/components/Field';
import { useSay } from '@/components/Words';
import { CodeForm } from '@/features/battleship/match/CodeForm';
import { RulesSummary } from '@/features/battleship/match/RulesSummary';
import { RulesSelect } from '@/features/battleship/menu/choices';
import cards from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import { TIME_LIMITS } from '@/formats/api/client';
import { parseTeamName } from '@/rules/battleship/players';
import { LEVEL_NAMES } from '@/rules/minesweeper/layout';
import { FORMATS, SMALL_BOARD } from '@/rules/rooms/types';
import { roomsApi } from '@/store/api/rooms';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { draftedRoom, roomDraftEdited, selectRoomDraft, type RoomDraft } from '@/store/online/roomDraft';
import { selectSettings } from '@/store/settings';
import { describeProblem } from '@/words/problems';
import { RoomLinks } from './RoomLinks';

interface SettingProps<Key extends keyof RoomDraft> {
  label: string;
  of: Key;
  values: readonly RoomDraft[Key][];
  words: (value: RoomDraft[Key]) => string;
  note?: string;
}

function Setting<Key extends keyof RoomDraft>({ of, values, words, ...texts }: SettingProps<Key>): ReactNode {
  const dispatch = useAppDispatch();
  const chosen = useAppSelector(selectRoomDraft)[of];
  return (
    <Choice
      {...texts}
      options={Object.fromEntries(values.map((value, index) => [index, words(value)]))}
      value={String(Math.max(0, values.indexOf(chosen)))}
      onChange={(index) => dispatch(roomDraftEdited({ [of]: values[Number(index)] }))}
    />
  );
}

function BoardSettings(): ReactNode {
  const say = useSay();
  const { kind, board } = useAppSelector(selectRoomDraft);
  const isMinefield = kind === 'race' && board === 'minefield';
  return (
    <>
      <Setting
        label={say('newRoom.board')}
        of="board"
        values={kind === 'race' ? ['usual', 'small', 'minefield'] : ['usual', 'small']}
        words={(value) => say(`newRoom.board.${value}`)}
      />
      {isMinefield ? (
        <Setting
          label={say('newRoom.level')}
          of="minefield"
          values={LEVEL_NAMES}
          words={(level) => say(`fieldLevel.${level}`)}
          note={say('newRoom.noGuess')}
        />
      ) : board === 'small' ? (
        <RulesSummary rules={SMALL_BOARD} timeLimit={null} />
      ) : (
        <RulesSelect form="room" />
      )}
    </>
  );
}

function RaceSettings(): ReactNode {
  const say = useSay();
  return (
    <>
      <Setting
        label={say('newRoom.rounds')}
        of="rounds"
        values={[1, 3, 5, 10, null]}
        words={(rounds) => (rounds ? say('room.number', { number: rounds }) : say('newRoom.anyRounds'))}
      />
      <Setting
        label={say('newRoom.seconds')}
        of="seconds"
        values={[60, 120, 300, 600, 1800]}
        words={(seconds) => say('newRoom.minutes', { minutes: seconds / 60 })}
      />
    </>
  );
}

function TournamentSettings(): ReactNode {
  const say = useSay();
  const { format } = useAppSelector(selectRoomDraft);
  return (
    <>
      <Setting
        label={say('newRoom.format')}
        of="format"
        values={FORMATS}
        words={(value) => say(`newRoom.format.${value}`)}
        note={say(`room.about.${format}`)}
      />
      {format === 'round-robin' && (
        <Setting
          label={say('newRoom.rounds')}
          of="leagueRounds"
          values={[null, 3, 5, 10]}
          words={(rounds) => (rounds ? say('room.number', { number: rounds }) : say('newRoom.allRounds'))}
        />
      )}
      <Setting
        label={say('newMatch.timeLimit')}
        of="timeLimit"
        values={TIME_LIMITS}
        words={(limit) => say(`newMatch.limit.${limit}`)}
      />
    </>
  );
}

export default function NewRoomScreen(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const draft = useAppSelector(selectRoomDraft);
  const { rules } = useAppSelector(selectSettings);
  const [createRoom, { isLoading, isSuccess, error }] = roomsApi.useCreateRoomMutation();
  const name = parseTeamName(draft.name.trim() || say('newRoom.usualName'));

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (name.ok && !isLoading && !isSuccess)
      void createRoom(draftedRoom({ ...draft, name: name.value }, rules));
  }

  return (
    <Page title={say('newRoom.title')}>
      <div className={cards.narrow}>
        <h1>{say('newRoom.title')}</h1>
        <p>{say('newRoom.about')}</p>
        <CodeForm forRoom />
        <RoomLinks withFinished />
        <Card title={say('newRoom.heading')}>
          <form className={cards.stack} onSubmit={submit}>
            <Field
              label={say('newRoom.name')}
              value={draft.name}
              placeholder={say('newRoom.usualName')}
              problem={name.ok ? null : describeProblem(say, name.error)}
              autoComplete="off"
              onChange={({ target }) => dispatch(roomDraftEdited({ name: target.value }))}
            />
            <Setting
              label={say('newRoom.kind')}
              of="kind"
              values={['race', 'tournament']}
              words={(kind) => say(`newRoom.kind.${kind}`)}
              note={say(`newRoom.about.${draft.kind}`)}
            />
            <BoardSettings />
            {draft.kind === 'race' ? <RaceSettings /> : <TournamentSettings />}
            <Button type="submit" variant="primary" large aria-disabled={isLoading}>
              {say('newRoom.create')}
            </Button>
            <ProblemAlert problem={error} />
          </form>
        </Card>
      </div>
    </Page>
  );
}
