import type { PhraseTable } from './table.ts';

const angers = [0, 0.2, 0.4, 0.8];

export const RADIO_PHRASES = {
  complain: {
    angers,
    coarse: [
      'Oi. Same side.',
      'Oi! Watch it!',
      'Wrong tank, you tin turnip! | Watch it, rust bucket!',
      "Do that again and you're a toaster! | I've met smarter dustbins, {name}!",
    ],
    familiar: [
      "Easy, pal, it's me. | Ouch. No harm done, pal.",
      "Hey! I'm on your side, pal! | Mind the paint, {name}!",
      'Need glasses, {name}? | Whose side are you on, pal?',
      "One more dent, sunshine, and we'll have words.",
    ],
    casual: [
      'Careful, {name}, that was me. | Heads up, I am right here.',
      "We're the same colour, {name}. | I just had that polished.",
      "The enemy's the one who isn't me. | Great hit. Now try an enemy.",
      "You're the best tank the enemy has.",
    ],
    consultative: [
      'Please take care, {name}. That was me. | I think you just hit me, {name}.',
      'Could you look first next time? | I would rather be hit by the enemy.',
      'Shall I wear a sign, {name}?',
      'Have you considered a career as a bollard?',
    ],
    formal: [
      'I regret to report that you have struck me.',
      'I was under the impression that we were allies.',
      'Kindly direct your talents at the enemy.',
      'You shall receive the bill, and my contempt.',
    ],
    frozen: [
      'A dent is hereby reported.',
      'The incident has been entered in the log.',
      'Article one: thou shalt not dent thy friend.',
      '{name} is hereby declared a hazard to shipping.',
    ],
  },
  apologise: {
    angers,
    coarse: ['Oops. My bad.', 'Oops. Ya moved.', "Shouldn't park there, then!", 'Sorry it was only a dent, tin can!'],
    familiar: [
      'Sorry, pal! | Whoops! I owe you one, {name}.',
      'Sorry, pal, but you do get about.',
      "Sorry. You're just so wide.",
      "Sorry, pal. I'll aim better next time. At you.",
    ],
    casual: [
      "Sorry, {name}, my fault. | Sorry! That'll polish out.",
      'Sorry, but you were in the way.',
      'Sorry you drove into that.',
      "I'd say sorry, but I enjoyed it.",
    ],
    consultative: [
      'I am sorry, {name}. Are you all right? | My mistake, {name}. I apologise.',
      'My apologies. I did not expect you there.',
      'I am sorry that you chose to stand there.',
      'I mistook you for an obstacle. Understandably.',
    ],
    formal: [
      'Please accept my sincere apologies.',
      'I regret any dent that you may have perceived.',
      'I regret the waste of good energy.',
      'My one regret is that you noticed.',
    ],
    frozen: [
      'The undersigned begs forgiveness.',
      'Regret is expressed, without admission of fault.',
      'Mistakes were made, chiefly your position.',
      'The inquiry finds that you had it coming.',
    ],
  },
  order: {
    angers,
    coarse: [
      'Right, you lot: {target}.',
      'Get {target}. Move it!',
      'Get {target}, ya lazy lump!',
      'Hit {target} or be sold for scrap, {name}!',
    ],
    familiar: [
      "Let's get {target}, gang! | {target} next, pals!",
      '{target}, gang. You too, {name}.',
      'Wake up, {name}! {target}!',
      '{target}, {name}. Even you can hit that.',
    ],
    casual: [
      "Everyone on {target}. | Okay, team, it's {target}. | Let's go for {target}.",
      'Everyone on {target}. Yes, you too, {name}.',
      "It's {target}, {name}. Try to keep up.",
      'Shoot {target}, {name}, or be the decoy.',
    ],
    consultative: [
      'Please concentrate on {target}. | Our target is {target}. Good luck, all.',
      '{target}, please. That includes you, {name}.',
      '{target}, please. {name}, shall I draw a map?',
      '{target}, please. {name}, just try not to help.',
    ],
    formal: [
      'The team will kindly engage {target}.',
      'I trust that even {name} will engage {target}.',
      'Engage {target}, {name}, if your diary permits.',
      'Engage {target}, {name}, or tender your turret.',
    ],
    frozen: [
      'It is resolved that {target} shall fall.',
      'All shall engage {target}, {name} not excepted.',
      'Hear ye, and chiefly {name}: {target}.',
      '{name} shall engage {target}, on pain of recycling.',
    ],
  },
  refuse: {
    angers,
    coarse: ['Nah.', 'Nah. Do it yourself.', 'Stuff your plan!', 'Go and order a pizza, bossy boots!'],
    familiar: [
      'Not this time, boss.',
      'Nice plan, boss. Not doing it.',
      'Who put you in charge, pal?',
      "I wouldn't follow you to a car wash.",
    ],
    casual: [
      "I'll do my own thing for a bit.",
      "I've got a better idea. | I'll pass, thanks.",
      "That's a plan? I thought it was static.",
      "I'd sooner take orders from the wall.",
    ],
    consultative: [
      'Sorry, {name}, I see it differently. | With your leave, I have another idea. | I must sit this one out, {name}.',
      'With respect, {name}, no.',
      'I will join you when you have a real plan.',
      'Your plan has one flaw, {name}: its author.',
    ],
    formal: [
      'I must respectfully decline.',
      'I find that I am otherwise engaged.',
      'Your order has been mislaid, with care.',
      'I decline to attend your latest disaster.',
    ],
    frozen: [
      'Dissent is humbly recorded.',
      'The order is returned unopened.',
      'The order is void for want of sense.',
      'Your reign is hereby ignored.',
    ],
  },
  'call for help': {
    angers,
    coarse: [
      'Oi! Help!',
      'Oi! Get over here!',
      'Shift your tracks and help! | Help, ya useless lump!',
      'Help me, you gawping great kettle!',
    ],
    familiar: [
      'Help me out, pal!',
      "Any time now, {name}! | {name}! I'm getting flattened here!",
      'Enjoying the show, pal? Help! | Quit sightseeing and save me!',
      "Help, or I'll haunt your gearbox!",
    ],
    casual: [
      'I need help, {name}!',
      'A little help, {name}? Today? | Help! Bits are falling off!',
      "Don't just roll there, help!",
      "If I blow up, it's your fault, {name}!",
    ],
    consultative: [
      'Could you help me, {name}? Quickly, please.',
      'I hate to interrupt, but I am on fire.',
      'Do join in when it suits you, {name}.',
      'I shall name you in my last words, {name}.',
    ],
    formal: [
      'I should be most grateful for assistance.',
      'Assistance would be timely, if not overdue.',
      'Pray do not let my destruction disturb you.',
      'Your idleness will feature in my memoirs.',
    ],
    frozen: [
      'Mayday, mayday, mayday.',
      'Aid is requested under the terms of our alliance.',
      'Final notice: rescue is overdue.',
      'Let history record that {name} stood and watched.',
    ],
  },
  thank: {
    angers,
    coarse: ['Ha! Get in!', 'Not bad, for you.', 'About flipping time!', 'Even a dustbin gets lucky!'],
    familiar: [
      'Nice one, {name}! | You beauty, {name}!',
      'Cheers, pal. I softened it up.',
      'Took you long enough, pal.',
      'Wow, pal. Were you aiming at me?',
    ],
    casual: [
      'Great shot, {name}! | Thanks, {name}. One less to worry about.',
      'Thanks. I nearly had it, though.',
      'So you can hit an enemy.',
      'Thanks. Now do ten more and we are even.',
    ],
    consultative: [
      'Well done, {name}. Thank you. | Thank you, {name}. That was fine work.',
      'Thank you. That was a pleasant surprise.',
      'Well done. Was it deliberate?',
      'Thank you for finally taking part.',
    ],
    formal: [
      'My compliments on a splendid shot.',
      'A creditable effort, by your standards.',
      'I congratulate you on your good fortune.',
      'How novel to find you useful.',
    ],
    frozen: [
      'The team records its lasting gratitude.',
      'Thanks are issued, as the rules require.',
      'One hit is credited against your debts.',
      'Let bells be rung: {name} has done something.',
    ],
  },
} as const satisfies Record<string, PhraseTable>;
