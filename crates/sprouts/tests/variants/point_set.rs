use crate::{after, answers_in_no_time, assert_refused, random_game, unlimited};
use napkin_game::exact::Exact;
use napkin_game::opponent::{Level, Opponent};
use napkin_game::{Game, Player};
use napkin_sprouts::topology::Planar;
use napkin_sprouts::{Claim, PointSet, PointSetComputer};
use napkin_testkit::conformance;
use napkin_testkit::sparring::{Rival, Trial};
use std::time::Duration;

fn game(record: &str) -> PointSet {
    record.parse().unwrap()
}

/// What the mover gains from here on, less what the opponent gains, by trying everything.
fn brute(game: &PointSet) -> i32 {
    game.moves().iter().map(|mv| brute_move(game, mv)).max().unwrap_or(0)
}

fn brute_move(game: &PointSet, mv: &<PointSet as Game>::Move) -> i32 {
    let (next, mover) = (after(game, mv), game.to_move().unwrap());
    (next.score(mover).unwrap() - game.score(mover).unwrap()) as i32 - brute(&next)
}

#[test]
fn conforms() {
    for seed in 0..60 {
        let start = PointSet::new(1 + seed % 6).unwrap().with_players(2 + seed as u8 / 20);
        conformance::check(&start.unwrap(), str::parse, seed as u64);
    }
}

#[test]
fn the_small_starts_have_their_known_margins() {
    for (record, margin) in [("1", -1), ("2", -2), ("3", -1)] {
        assert_eq!(PointSetComputer::default().value(&game(record), &mut unlimited()), Ok(margin));
    }
}

#[test]
fn the_solver_and_the_top_level_agree_with_brute_force() {
    let mut computer = PointSetComputer::default();
    for seed in 0..24 {
        let spots = 3 + seed as usize % 4;
        let games = random_game(PointSet::new(spots).unwrap(), seed).into_iter();
        for game in games.filter(|game| game.map().history().len() + 6 >= 3 * spots) {
            let margin = brute(&game);
            let (value, best) = computer.best(&game, &mut unlimited()).unwrap();
            assert_eq!((value, brute_move(&game, &best.unwrap())), (margin, margin), "{game}");
            let mover = game.to_move().unwrap();
            let is_lost = game.score(mover).unwrap() as i32 + margin
                < game.score(mover.next(2)).unwrap() as i32;
            if seed < 8 && !is_lost {
                let turn =
                    PointSetComputer::default().turn(&game, Level::TOP, seed, &mut unlimited());
                assert_eq!(brute_move(&game, &turn[0]), margin, "{game}");
            }
        }
    }
}

#[test]
fn the_top_level_turns_a_lost_start_against_a_greedy_player() {
    let trial = Trial { level: Level::TOP, games: 10, time: Duration::from_secs(3600) };
    let results = trial.run::<_, PointSetComputer>(&game("4"), Rival::Greedy);
    assert!(results.wins >= 9, "{results}");
}

#[test]
fn a_claim_counts_each_spot_on_its_boundary_once() {
    let parts = |claim: Claim| (claim.region, claim.player, claim.points);
    let claims = |game: &PointSet| Vec::from_iter(game.claims().into_iter().map(parts));
    assert_eq!(claims(&game("2+ 1(3)2 1(4)1")), [(1, Player::B, 2)]);
    // The loop goes round the branch that hangs from spot 1, and meets spot 3 on both sides.
    let game = game("2+ 1(3)2 1(4)1[2]");
    assert_eq!((claims(&game), game.score(Player::B)), (vec![(0, Player::B, 4)], Some(4)));
    assert_eq!(game.to_move(), None);
}

#[test]
fn either_side_of_a_line_may_be_the_inside() {
    let game = game("1+ 1(2)1");
    let sides = ["1(3)2", "2(3)1"].map(|text| game.read_move(text).unwrap());
    assert_eq!(game.moves(), sides);
}

#[test]
fn illegal_moves_name_their_rule() {
    assert_refused(&game("3"), "1(4)1[3]", "spot 3 would be shut in");
    let before = game("3+ 1(4)2");
    let mut closed = after(&before, &before.read_move("1(5)1[2]").unwrap());
    assert_refused(&closed, "2(6)4", "inside a claimed region");
    assert_refused(&closed, "2(6)3", "inside a claimed region");
    let stale = closed.play(&before.read_move("2(5)2").unwrap());
    assert!(stale.unwrap_err().to_string().contains("inside a claimed region"));
    assert_eq!(closed.to_string(), "3+ 1(4)2 1(5)1[2,4]");
}

#[test]
fn the_computer_needs_no_time() {
    answers_in_no_time::<_, PointSetComputer>(&game("30"));
    answers_in_no_time::<_, PointSetComputer>(&game("4").with_players(3).unwrap());
}
