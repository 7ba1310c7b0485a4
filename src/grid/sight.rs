//! Lines of sight and effect, and cover.
//!
//! Lines run from corner to corner. One that only grazes a wall is clear, unless it has wall on
//! both sides: along a seam, or through the point where two walls meet diagonally.

use super::lines::{Question, packed_sizes};
use super::{Corner, Map, Space, Square};

/// What shelters a target from an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    None,
    /// Another creature.
    Soft,
    /// A wall.
    Hard,
}

impl Map {
    /// Whether some line joins the two spaces.
    #[inline]
    pub fn in_sight(&self, one: Space, other: Space) -> bool {
        !self.has_walls_in(one.hull(other)) || self.in_sight_past_walls(one, other)
    }

    fn in_sight_past_walls(&self, one: Space, other: Space) -> bool {
        let look = || one.corners().any(|corner| self.in_sight_of_corner(corner, other));
        self.recall(Question::Sight(packed_sizes(one, other)), (one.min.into(), other.min), look)
    }

    /// Whether `corner` is on the map and some line joins it to `space`.
    pub fn sees_corner(&self, space: Space, corner: Corner) -> bool {
        corner.squares().overlaps(self.bounds())
            && (!self.has_walls_in(space.hull(corner.squares()))
                || self.in_sight_of_corner(corner, space))
    }

    pub(super) fn in_sight_of_corner(&self, corner: Corner, space: Space) -> bool {
        let glimpses = |square| {
            self.recall(Question::Glimpse, (corner, square), || self.glimpses(corner, square))
        };
        if space.min == space.max { glimpses(space.min) } else { space.squares().any(glimpses) }
    }

    #[cold]
    fn glimpses(&self, corner: Corner, square: Square) -> bool {
        let joins = |end| self.is_clear(corner, end) && !self.is_pinched(end);
        !self.is_pinched(corner) && Space::from(square).corners().any(joins)
    }

    /// Whether no wall blocks any line from `corner` to `square`.
    fn in_full_view(&self, corner: Corner, square: Square) -> bool {
        self.recall(Question::FullView, (corner, square), || {
            Space::from(square).corners().all(|end| self.is_clear(corner, end))
        })
    }

    /// The cover that `target` has from a melee attacker next to it: only a wall's corner gives any.
    pub fn cover_at_hand(&self, attacker: Space, target: Space) -> Cover {
        if attacker.gap(target) != (1, 1) {
            return Cover::None;
        }
        let meeting = attacker.grown(1).intersection(target.grown(1));
        if self.has_walls_in(meeting) { Cover::Hard } else { Cover::None }
    }

    /// The cover that `target` has from a distant attacker, who picks its best corner and the
    /// target's most open square. `bystanders` are the spaces of the other creatures.
    pub fn cover_from_afar(&self, attacker: Space, target: Space, bystanders: &[Space]) -> Cover {
        let walls = self.has_walls_in(attacker.hull(target));
        let is_open =
            |from, square| !walls || (self.in_full_view(from, square) && !self.is_pinched(from));
        let any_view = |is_good: &dyn Fn(Corner, Square) -> bool| {
            attacker.corners().any(|from| target.squares().any(|square| is_good(from, square)))
        };
        let question = Question::AnyFullView(packed_sizes(attacker, target));
        if walls && !self.recall(question, (attacker.min.into(), target.min), || any_view(&is_open))
        {
            return Cover::Hard;
        }
        let is_free = |from, square| {
            !bystanders.iter().any(|&body| blocks_line(body, from, square)) && is_open(from, square)
        };
        if bystanders.is_empty() || any_view(&is_free) { Cover::None } else { Cover::Soft }
    }

    /// Whether a wall shelters every square of `target` from something bursting out of `origin`.
    pub fn shelters(&self, origin: Corner, target: Space) -> bool {
        let sheltered = |square| !self.in_full_view(origin, square);
        self.has_walls_in(origin.squares().hull(target)) && target.squares().all(sheltered)
    }

    /// Whether two walls meet diagonally at `corner`, sealing it.
    pub(super) fn is_pinched(&self, Corner { x, y }: Corner) -> bool {
        let [a, b, c, d] = [(x - 1, y - 1), (x, y), (x, y - 1), (x - 1, y)]
            .map(|(x, y)| self.is_wall(Square::new(x, y)));
        a == b && c == d && a != c
    }

    /// Whether no wall blocks the line between two corners, its ends aside.
    fn is_clear(&self, from: Corner, to: Corner) -> bool {
        let (run, rise) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        let wall = |x, y| self.is_wall(Square::new(x, y));

        if run == 0 || rise == 0 {
            return (0..run + rise).all(|step| {
                let start = Corner { x: from.x + dx * step, y: from.y + dy * step };
                let (x, y) = (start.x + dx.min(0), start.y + dy.min(0));
                let seam = wall(x, y) && wall(x - dy.abs(), y - dx.abs());
                !seam && (step == 0 || !self.is_pinched(start))
            });
        }

        // Visit the squares whose insides the line crosses. `lead` is how much sooner it meets the
        // next horizontal grid line than the next vertical one, scaled to a whole number.
        let (mut x, mut y) = (from.x + dx.min(0), from.y + dy.min(0));
        let last = (to.x - dx.max(0), to.y - dy.max(0));
        let mut lead = rise - run;
        while !wall(x, y) {
            if (x, y) == last {
                return true;
            }
            if lead == 0 && wall(x + dx, y) && wall(x, y + dy) {
                return false;
            }
            let (across, down) = (lead <= 0, lead >= 0);
            if across {
                x += dx;
                lead += rise;
            }
            if down {
                y += dy;
                lead -= run;
            }
        }
        false
    }
}

impl Space {
    /// Whether this space, slid in a straight line until its top left is on `to`, would pass through
    /// `obstacle`.
    pub fn sweeps(self, to: Square, obstacle: Space) -> bool {
        let min = obstacle.min.offset((-self.width(), -self.height()));
        passes_through(self.min.into(), to.into(), Space { min, ..obstacle })
    }

    /// Whether some line from one space to the other might pass through this. It errs only towards yes.
    #[inline]
    pub fn may_come_between(self, one: Space, other: Space) -> bool {
        // Every such line stays within the wider of the two of the line between their top left corners.
        let widest = one.width().max(one.height()).max(other.width()).max(other.height());
        let (run, rise) = (other.min.x - one.min.x, other.min.y - one.min.y);
        let aside = run * (self.min.y - one.min.y) - rise * (self.min.x - one.min.x);
        aside.abs() <= widest.max(self.width()).max(self.height()) * (run.abs() + rise.abs())
    }
}

/// Whether `body` is in the way of any line from a corner to one of `square`'s.
#[inline]
fn blocks_line(body: Space, from: Corner, Square { x, y }: Square) -> bool {
    let crosses = |x, y| passes_through(from, Corner { x, y }, body);
    crosses(x, y) || crosses(x + 1, y + 1) || crosses(x + 1, y) || crosses(x, y + 1)
}

/// Whether the line between two corners crosses the inside of `space`.
#[inline]
pub(super) fn passes_through(from: Corner, to: Corner, space: Space) -> bool {
    let (left, top, right, bottom) = (space.min.x, space.min.y, space.max.x + 1, space.max.y + 1);
    if from.x.max(to.x) <= left
        || from.x.min(to.x) >= right
        || from.y.max(to.y) <= top
        || from.y.min(to.y) >= bottom
    {
        return false;
    }
    // In half squares: the centre is nearer to the line than the corner that sticks out farthest.
    let (run, rise) = (to.x - from.x, to.y - from.y);
    let aside = run * (top + bottom - 2 * from.y) - rise * (left + right - 2 * from.x);
    aside.abs() < run.abs() * (bottom - top) + rise.abs() * (right - left)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: i32, y: i32) -> Space {
        Square::new(x, y).into()
    }

    #[test]
    fn whatever_a_line_passes_through_may_come_between() {
        let field = Space::new(Square::default(), 7);
        let spaces = || field.squares().flat_map(|at| [1, 2].map(|span| Space::new(at, span)));
        let (mut ruled_out, one) = (0, Space::new(Square::new(3, 2), 1));
        for (one, other) in
            [one, one.grown(1)].into_iter().flat_map(|one| spaces().map(move |other| (one, other)))
        {
            for body in spaces().filter(|body| !body.may_come_between(one, other)) {
                ruled_out += 1;
                assert!(
                    !one.corners()
                        .any(|from| other.corners().any(|to| passes_through(from, to, body)))
                );
            }
        }
        assert!(ruled_out > 1000, "{ruled_out}");
    }

    #[test]
    fn walls_block_sight_and_pits_do_not() {
        assert!(!Map::sketch(".#. .#.").in_sight(at(0, 0), at(2, 0)));
        assert!(!Map::sketch(".#. .#. .#.").in_sight(at(0, 1), at(2, 2)));
        assert!(Map::sketch("._. ._.").in_sight(at(0, 0), at(2, 0)));
        assert!(Map::sketch(".#. ...").in_sight(at(0, 0), at(2, 0)), "a graze is clear");
    }

    #[test]
    fn a_diagonal_wall_is_sealed() {
        let map = Map::sketch("...# ..#. .#.. #...");
        let (near, far): (Vec<_>, Vec<_>) =
            map.bounds().squares().filter(|&s| !map.is_wall(s)).partition(|s| s.x + s.y < 3);
        for (&one, &other) in near.iter().flat_map(|one| far.iter().map(move |other| (one, other)))
        {
            assert!(!map.in_sight(one.into(), other.into()), "{one} sees {other}");
        }
    }

    #[test]
    fn a_slanted_line_is_blocked_by_exactly_the_squares_it_crosses() {
        let all = Map::open(4, 4).bounds();
        for wall in all.squares() {
            let symbol = |square| if square == wall { '#' } else { '.' };
            let row = |y| (0..4).map(|x| symbol(Square::new(x, y))).collect::<String>() + " ";
            let map = Map::sketch(&(0..4).map(row).collect::<String>());
            for (from, to) in all.corners().flat_map(|a| all.corners().map(move |b| (a, b))) {
                if from.x != to.x && from.y != to.y {
                    assert_eq!(map.is_clear(from, to), !passes_through(from, to, wall.into()));
                }
            }
        }
    }

    #[test]
    fn a_creature_in_line_gives_soft_cover() {
        let map = Map::open(5, 2);
        assert_eq!(map.cover_from_afar(at(0, 0), at(4, 0), &[at(2, 0)]), Cover::Soft);
        assert_eq!(map.cover_from_afar(at(0, 0), at(4, 0), &[at(2, 1)]), Cover::None);
    }

    #[test]
    fn a_corner_shelters_whoever_stands_behind_it() {
        let map = Map::sketch(".#... .....");
        assert_eq!(map.cover_from_afar(at(0, 0), at(4, 1), &[]), Cover::None);
        assert_eq!(map.cover_from_afar(at(4, 1), at(0, 0), &[]), Cover::Hard);
        assert_eq!(map.cover_at_hand(at(0, 0), at(1, 1)), Cover::Hard);
        assert_eq!(map.cover_at_hand(at(0, 0), at(0, 1)), Cover::None);
    }
}
