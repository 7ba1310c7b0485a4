//! Why a command is not allowed.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it cannot act")]
    CannotAct,
    #[error("it must flee")]
    MustFlee,
    #[error("no standard action is left")]
    NoStandardAction,
    #[error("no move action is left")]
    NoMoveAction,
    #[error("that takes a full round")]
    NoFullRound,
    #[error("a five-foot step must be the only movement of its turn")]
    StepAndMove,
    #[error("it has done that already this turn")]
    AlreadyDone,

    #[error("it cannot move")]
    Immobile,
    #[error("the way is blocked")]
    Blocked,
    #[error("it cannot stop in an occupied square")]
    Occupied,
    #[error("a wall cannot be raised where someone stands")]
    SomeoneThere,
    #[error("that is too far to move")]
    TooFar,
    #[error("a five-foot step needs clear ground and a speed above 5 feet")]
    Hampered,
    #[error("it is in no state to run or charge")]
    CannotRun,
    #[error("there is no clear, straight path")]
    NoStraightPath,
    #[error("a charge must cover at least 10 feet")]
    TooClose,
    #[error("a charge must end in the nearest square that reaches the target")]
    NotNearest,
    #[error("it is not at an exit")]
    NoExit,
    #[error("it is prone")]
    Prone,
    #[error("it is not prone")]
    NotProne,
    #[error("it cannot see")]
    Blind,
    #[error("it cannot get to that height")]
    WrongHeight,
    #[error("it has nothing to climb there")]
    NothingToClimb,
    #[error("it lacks the training for that")]
    Untrained,
    #[error("the rules have no such action")]
    NotInRules,
    #[error("it cannot attack")]
    CannotAttack,

    #[error("the target is not there")]
    NoTarget,
    #[error("the target is out of reach")]
    OutOfReach,
    #[error("the target is out of range")]
    OutOfRange,
    #[error("there is no line of sight")]
    OutOfSight,
    #[error("the target is too big")]
    TooBig,
    #[error("the target is already prone")]
    AlreadyProne,
    #[error("the target holds no weapon")]
    NothingToDisarm,
    #[error("the target has nothing that this weapon could sunder")]
    NothingToSunder,
    #[error("that cannot be done to such a creature")]
    WrongTarget,
    #[error("the target is not helpless")]
    NotHelpless,
    #[error("the target is immune to critical hits")]
    NoVitals,
    #[error("the target is not dying")]
    NotDying,
    #[error("that ally is not in melee with that enemy")]
    NotEngaged,

    #[error("the weapon cannot be used that way")]
    WrongWeapon,
    #[error("that is not in hand")]
    NotInHand,
    #[error("that is already in hand")]
    InHand,
    #[error("the weapon lies on the ground")]
    Dropped,
    #[error("there is nothing to pick up")]
    NothingDropped,
    #[error("the weapon is not loaded")]
    NotLoaded,
    #[error("there is nothing to load")]
    NothingToLoad,
    #[error("none is left")]
    UsedUp,
    #[error("it lacks the feat or the base attack for that style")]
    NoSuchStyle,

    #[error("that cannot be done in a grapple")]
    Grappling,
    #[error("as many hold the target as there is room for")]
    CrowdedGrapple,
    #[error("nothing holds it")]
    NotHeld,

    #[error("it cannot cast")]
    CannotCast,
    #[error("its casting ability has fallen too low for a spell of that level")]
    ScoreTooLow,
    #[error("that has not recharged")]
    Recharging,
    #[error("it has too little of a resource that this costs")]
    CannotPay,
    #[error("what that requires does not hold")]
    Requirement,
    #[error("it is concentrating on nothing")]
    NotConcentrating,
    #[error("one who is summoned cannot summon or teleport")]
    Summoned,
    #[error("that works by itself, not as an action")]
    Passive,
    #[error("that cannot be aimed that way")]
    WrongAim,
    #[error("the targets are too many or too far apart")]
    TooManyTargets,

    #[error("only a standard action that is aimed at a foe can be readied")]
    CannotReady,
    #[error("it has begun its turn, or has put it off once already")]
    CannotDelay,
    #[error("nobody to wait for has a turn left in this round")]
    NoLaterTurn,
}
