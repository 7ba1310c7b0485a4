# The conditions that the engine gives or the stock archetypes ask about. A ruleset defines again those that
# it wants to do more.
conditions:
  disabled: {description: At 0 hit points. One action a turn., switches: [single_action]}
  staggered: {description: Nonlethal damage equals hit points. One action a turn., switches: [single_action]}
  dying: {description: Below 0 hit points and bleeding., includes: [unconscious]}
  stable: {description: Below 0 hit points and not bleeding., includes: [unconscious]}
  dead: {description: Out of the fight for good., switches: [no_actions, beaten]}
  unconscious: {description: Out cold and on the ground., includes: [helpless], switches: [falls_prone]}
  helpless: {description: Cannot act or dodge., switches: [helpless, no_actions, loses_dex, immobile]}
  asleep: {description: Unconscious until woken., includes: [unconscious]}

  shaken: {description: The first degree of fear.}
  frightened: {description: The second degree of fear. Flees., includes: [shaken], switches: [flees]}
  panicked: {description: The third degree of fear. Cowers if cornered., includes: [frightened], switches: [cowers_if_cornered]}
  cowering: {description: Too afraid to act., switches: [no_actions]}

  flat_footed: {description: Has not yet had a turn.}
  prone: {description: On the ground. Can only crawl.}
  squeezing: {description: In a gap narrower than its space.}
  grappling: {description: In a hold., switches: [no_threat, immobile]}
  pinned: {description: Held still in a grapple.}
  charging: {description: Has charged this round.}
  running: {description: Has run this round.}
  total_defense: {description: Does nothing but defend this round.}
  fighting_defensively: {description: Trades aim for safety this round.}
  averting_eyes: {description: Avoids half of all gazes.}
  eyes_shut: {description: Safe from gazes and blind., switches: [blind]}
