import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { placementSchema, rulesSchema } from '@/formats/record/schema';
import type { Problem } from '@/lib/result';
import { MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { withSalvo } from '@/rules/battleship/presets';
import { localValue } from '@/services/localValues';
import { listenForRoute } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import type { StartListening } from '@/store/types';

/** An emptied field is `NaN`, which JSON stores as `null`. */
const typedNumber = z.catch(z.number(), NaN);

const fileSchema = z.object({
  /** `null` for text that was pasted. */
  name: z.nullable(z.string()),
  width: z.number(),
  height: z.number(),
  ships: z.number(),
  warnings: z.array(z.custom<Problem>((warning) => typeof Object(warning).code === 'string')),
});

/** As earlier releases stored it. The facts cannot be got back from the sentences, so those are shown as they are. */
const wordedFileSchema = z.object({ summary: z.string(), warnings: z.array(z.string()) });

const draftSchema = z.object({
  /** As typed, so perhaps not playable. Another shot after a hit is remembered here while salvo rules it out. */
  rules: z.object({
    ...rulesSchema.shape,
    width: typedNumber,
    height: typedNumber,
    ships: z.readonly(
      z.array(z.object({ name: z.string(), size: typedNumber })).check(z.maxLength(MAX_SHIPS)),
    ),
  }),
  layout: z.optional(z.readonly(z.array(placementSchema).check(z.maxLength(MAX_SHIPS)))),
  /** What was last read from a file, and what the reader had to say of it. */
  file: z.optional(z.union([fileSchema, wordedFileSchema])),
});

export type RulesDraft = z.infer<typeof draftSchema>;

/** The rules in the editor, or `null` while they are the menu's. */
export const rulesDraftSlice = createSlice({
  name: 'rulesDraft',
  initialState: null as RulesDraft | null,
  reducers: {
    rulesEdited: (_, { payload }: PayloadAction<RulesDraft>) => payload,
    rulesDraftEnded: () => null,
  },
});

export const { rulesEdited, rulesDraftEnded } = rulesDraftSlice.actions;

export const selectRulesDraft = createSelector(
  [rulesDraftSlice.selectSlice, selectSettings],
  (draft, { rules, shootAgainPaused }): RulesDraft =>
    draft ?? { rules: { ...rules, shootAgain: withSalvo(rules, false, shootAgainPaused).shootAgain } },
);

const DRAFT = localValue('rulesDraft', draftSchema);

export function listenForRulesDraft(startListening: StartListening): void {
  listenForRoute(startListening, ['rules'], (_, { dispatch, extra }) => {
    const stored = DRAFT.read(extra.localValues);
    if (stored) dispatch(rulesEdited(stored));
  });
  startListening({
    matcher: isAnyOf(rulesEdited, rulesDraftEnded),
    effect: (_, { getState, extra }) => void DRAFT.write(extra.localValues, getState().rulesDraft),
  });
}
