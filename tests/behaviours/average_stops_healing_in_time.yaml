# Two clerics with wands settle their duel.
map: 20x12
sides:
  west: [{creature: cleric_5, at: [2, 5]}]
  east: [{creature: cleric_5, at: [16, 5]}]
expect:
  - {winner: draw, win_rate: {max: 5%}, fights: 200}
