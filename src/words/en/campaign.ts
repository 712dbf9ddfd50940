/** The campaign: its opponents, their lines and their habits. */
export const campaign = {
  /** An opponent: a beginner who scrubs the deck. */
  'level.deckhand': 'Deckhand',
  /** An opponent: one who lands goods in secret. */
  'level.smuggler': 'Smuggler',
  /** An opponent: merchant ships that sail in company. */
  'level.convoy': 'Convoy',
  /** An opponent: a deep-sea diver. */
  'level.diver': 'Diver',
  /** An opponent: the sailor who keeps watch from the mast. */
  'level.lookout': 'Lookout',
  /** An opponent: an old sailor who is set in their ways. */
  'level.salt': 'Old Salt',
  /** An opponent: one who lives alone. */
  'level.hermit': 'Hermit',
  /** An opponent: the sailor in charge of the guns. */
  'level.gunner': 'Gunner',
  /** An opponent: one who steers ships clear of the rocks. */
  'level.pilot': 'Pilot',
  /** An opponent: the nickname of a cunning captain. */
  'level.fox': 'Fox',
} as const;
