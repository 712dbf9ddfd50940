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

  /** The name of a series of ever harder computer opponents. */
  'campaign.title': 'Campaign',
  /** Under that heading, before the first game. */
  'campaign.about': 'Each opponent hides ships in its own way. Find out how, and win.',
  /** The stars earned, from one opponent or from all. */
  'campaign.stars': '{earned, number} of {all, plural, one {# star} other {# stars}}',
  /** The same, once the last opponent is beaten. */
  'campaign.complete':
    'You beat the Admiral! You have {earned, number} of {all, plural, one {# star} other {# stars}}.',
  /** The name of the list, for screen readers. */
  'campaign.opponents': 'Opponents',
  /** Under an opponent who cannot be played yet. `name` is the one before. */
  'campaign.beatFirst': 'Beat the {name} first',
  /** The button that starts a first game against an opponent. */
  'campaign.play': 'Play',
  /** A link to the first opponent who is not beaten yet. */
  'campaign.next': 'Next: the {name}',
  /** On the home page, under the next opponent’s name: its place in the campaign. */
  'campaign.place': 'Campaign · opponent {place, number} of {all, number}',
  /** On the home page, once the last opponent is beaten. */
  'campaign.allBeaten': 'You beat them all. Go back for more stars.',
  /** A link to the list of opponents. */
  'campaign.all': 'All opponents',
  /** The size of an opponent’s board and fleet. */
  'campaign.board': '{width}×{height} board, {ships, plural, one {# ship} other {# ships}}.',
  /** After that: a rule. */
  'campaign.salvo': 'Each turn, you fire one shot for every ship that you have left.',
  /** After that: a rule. */
  'campaign.noTouching': 'Ships may not touch.',
  /** The name, for screen readers, of the list of ways to earn a star. */
  'campaign.starsFor': 'How to earn stars',
  /** A way to earn a star. */
  'campaign.star.win': 'Win',
  /** A way to earn a star: say how the opponent always hides its ships. */
  'campaign.star.habit': 'Name the habit',
  /** A way to earn a star. */
  'campaign.star.shots': 'Win with well-chosen shots and no hints',
  /** A star, for screen readers. */
  'campaign.earned': 'Earned',
  /** An empty star, for screen readers. */
  'campaign.notEarned': 'Not earned yet',
  /** A link after a game, to the question about the opponent’s habit. */
  'campaign.lead.habit': 'Name the habit',
  /** A link after a win. */
  'campaign.lead.next': 'Next opponent',
  /** A link after a win, when every opponent is beaten. */
  'campaign.lead.stars': 'See my stars',
  /** Under an opponent in the list, when a guess is waiting. */
  'campaign.canYouName': 'Can you name the habit?',
  /** Above pictures of an opponent’s fleets. */
  'campaign.question': 'How does the {name} hide?',
  /** Such a picture, for screen readers. `ships` is a list of the next two. */
  'campaign.fleet': 'A fleet that you saw: {ships}',
  /** A ship that lies along a row. */
  'campaign.ship.h': '{size, plural, one {# cell} other {# cells}} across from {cell}',
  /** A ship that lies along a column. */
  'campaign.ship.v': '{size, plural, one {# cell} other {# cells}} down from {cell}',
  /** The button that gives the chosen answer. */
  'campaign.guess': 'That’s my guess',
  /** Under that button. */
  'campaign.guessesLeft':
    '{left, plural, one {This is your last guess.} other {You have # guesses, one after each game.}} Not sure? Play again first.',
  /** After a wrong guess. */
  'campaign.wrong': 'That’s not it. Play again to see another fleet, and then guess once more.',
  /** After the right guess. `habit` is the answer. */
  'campaign.found': 'You found it! {habit}.',
  /** After the last wrong guess. `habit` is the right answer. */
  'campaign.outOfGuesses': 'That was your last guess. The answer: {habit}.',
  /** In the list, for a habit that the player was told. */
  'campaign.told': 'The habit: {habit}.',
  /** An answer to how an opponent hides. */
  'campaign.habit.edges': 'Along the edges',
  /** An answer to how an opponent hides. */
  'campaign.habit.middle': 'Away from the edges',
  /** An answer to how an opponent hides. */
  'campaign.habit.across': 'Every ship lies flat',
  /** An answer to how an opponent hides. */
  'campaign.habit.down': 'Every ship stands upright',
  /** An answer to how an opponent hides. */
  'campaign.habit.top': 'Near the top',
  /** An answer to how an opponent hides. */
  'campaign.habit.bottom': 'Near the bottom',
  /** An answer to how an opponent hides. */
  'campaign.habit.left': 'On the left',
  /** An answer to how an opponent hides. */
  'campaign.habit.right': 'On the right',
  /** An answer to how an opponent hides. */
  'campaign.habit.again': 'In the same places every game',
  /** An answer to how an opponent hides. */
  'campaign.habit.elsewhere': 'Never where the ships were last game',
  /** An answer to how an opponent hides. */
  'campaign.habit.late': 'Where you look last',
  /** An answer to how an opponent hides. */
  'campaign.habit.apart': 'The ships never touch',
  /** An answer to how an opponent hides. */
  'campaign.habit.together': 'The ships huddle together',

  /** Said before the first game. It hints at the habit. */
  'campaign.deckhand.greeting': '“I was told to keep everything flat and tidy.”',
  /** Said after losing. */
  'campaign.deckhand.beaten': '“Oops! Was I meant to aim?”',
  /** Said after winning. */
  'campaign.deckhand.boast': '“I won? That has never happened before!”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.deckhand.hunt': 'After a hit, fire to its left or its right.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.deckhand.hide': 'The Deckhand fires from the top down. Hide near the bottom.',

  /** Said before the first game. It hints at the habit. */
  'campaign.smuggler.greeting': '“I like to keep the shore in sight.”',
  /** Said after losing. */
  'campaign.smuggler.beaten': '“Caught! Who told you where I land?”',
  /** Said after winning. */
  'campaign.smuggler.boast': '“You were looking too far out to sea.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.smuggler.hunt': 'Fire all around the edge, and leave the middle.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.smuggler.hide': 'The Smuggler searches the middle first. Hide along the edges.',

  /** Said before the first game. It hints at the habit. */
  'campaign.convoy.greeting': '“Nobody sails alone on our watch.”',
  /** Said after losing. */
  'campaign.convoy.beaten': '“You found one of us, and then you found us all.”',
  /** Said after winning. */
  'campaign.convoy.boast': '“Safety in numbers, as we always say.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.convoy.hunt': 'When a ship sinks, fire close around it.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.convoy.hide': 'The Convoy searches from the left. Hide on the right.',

  /** Said before the first game. It hints at the habit. */
  'campaign.diver.greeting': '“The deeper I go, the better I like it.”',
  /** Said after losing. */
  'campaign.diver.beaten': '“All right, all right. I’m coming up!”',
  /** Said after winning. */
  'campaign.diver.boast': '“You only skimmed the surface.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.diver.hunt': 'Start at the bottom row, and work your way up.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.diver.hide': 'The Diver searches from the bottom too. Hide near the top.',

  /** Said before the first game. It hints at the habit. */
  'campaign.lookout.greeting': '“I never miss a sunset in the west.”',
  /** Said after losing. */
  'campaign.lookout.beaten': '“I did not see that coming.”',
  /** Said after winning. */
  'campaign.lookout.boast': '“I saw you from miles away.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.lookout.hunt': 'Start at the left side, and work your way across.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.lookout.hide': 'The Lookout searches the edges first. Hide in the middle.',

  /** Said before the first game. It hints at the habit. */
  'campaign.salt.greeting': '“It has never failed me yet.”',
  /** Said after losing. */
  'campaign.salt.beaten': '“Fifty years, and that is the first time.”',
  /** Said after winning. */
  'campaign.salt.boast': '“Why change what works?”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.salt.hunt': 'Remember where the ships were, and fire there again.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.salt.hide': 'The Old Salt searches from the right. Hide on the left.',

  /** Said before the first game. It hints at the habit. */
  'campaign.gunner.greeting': '“Stand up straight, and fire everything!”',
  /** Said after losing. */
  'campaign.gunner.beaten': '“Cease fire! You have out-gunned me.”',
  /** Said after winning. */
  'campaign.gunner.boast': '“That is what I call a salvo.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.gunner.hunt': 'After a hit, fire above it or below it.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.gunner.hide': 'The Gunner fires from the top down. Hide near the bottom.',

  /** Said before the first game. It hints at the habit. */
  'campaign.hermit.greeting': '“Keep your distance. My ships do.”',
  /** Said after losing. */
  'campaign.hermit.beaten': '“Fine. Now will you leave me alone?”',
  /** Said after winning. */
  'campaign.hermit.boast': '“Peace and quiet at last.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.hermit.hunt': 'Never fire next to a sunk ship, not even at its corners.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.hermit.hide': 'The Hermit searches the edges first. Hide in the middle.',

  /** Said before the first game. It hints at the habit. */
  'campaign.pilot.greeting': '“Stay well clear of the rocks.”',
  /** Said after losing. */
  'campaign.pilot.beaten': '“You know these waters better than I do.”',
  /** Said after winning. */
  'campaign.pilot.boast': '“You ran aground, my friend.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.pilot.hunt': 'Leave the edges alone, and fire in the middle.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.pilot.hide': 'The Pilot searches the middle too. Hide along the edges.',

  /** Said before the first game. It hints at the habit. */
  'campaign.fox.greeting': '“You won’t catch me the same way twice.”',
  /** Said after losing. */
  'campaign.fox.beaten': '“Outfoxed! Enjoy it while it lasts.”',
  /** Said after winning. */
  'campaign.fox.boast': '“I was there a moment ago, I promise.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.fox.hunt': 'Remember where the ships were, and fire somewhere else.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.fox.hide': 'The Fox looks where your ships were last time. Move them every game.',

  /** Said before the first game. It hints at the habit. */
  'campaign.admiral.greeting': '“I have been watching how you search.”',
  /** Said after losing. */
  'campaign.admiral.beaten': '“Well fought. The fleet is yours.”',
  /** Said after winning. */
  'campaign.admiral.boast': '“You search the same way every time.”',
  /** Advice, once the habit is known: where to fire. */
  'campaign.admiral.hunt': 'It puts its smallest ships where you usually look last. Start there.',
  /** Advice, once the habit is known: where to hide. */
  'campaign.admiral.hide': 'The Admiral learns where you like to hide. Change it every game.',
} as const;
