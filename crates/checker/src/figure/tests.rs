use super::{Figure, FigureBuilder, Pattern};
use fastrand::Rng;

/// Groups of cycles of cells, each a label and a name.
type Plan = Vec<Vec<Vec<(u16, u16)>>>;

/// With every colour alike, so that the matching has to do all the work.
fn colourless(plan: &Plan) -> Figure {
    let mut builder = FigureBuilder::new(100);
    for (group, cycles) in (0..).zip(plan) {
        cycles.iter().for_each(|cycle| builder.add_cycle(group, cycle.iter().copied()));
    }
    let mut figure = builder.finish();
    figure.cells.iter_mut().for_each(|cell| cell.colour = 0);
    figure
}

fn fits(a: &Plan, b: &Plan) -> bool {
    let mut text = String::new();
    Pattern::of(&colourless(a)).pack(&mut text);
    Pattern::unpack(&text).fits(&colourless(b))
}

fn random_plan(rng: &mut Rng, cells: u16) -> Plan {
    let mut names = Vec::from_iter((0..cells).map(|at| at / 2 + 20 * (at % 2) * rng.u16(..2)));
    rng.shuffle(&mut names);
    let mut plan: Plan = Vec::new();
    for name in names {
        plan.extend((plan.is_empty() || rng.u8(..5) == 0).then(Vec::new));
        let group = plan.last_mut().unwrap();
        group.extend((group.is_empty() || rng.u8(..3) == 0).then(Vec::new));
        group.last_mut().unwrap().push((300 * u16::from(rng.u8(..8) == 0), name));
    }
    plan
}

fn scrambled(rng: &mut Rng, mut plan: Plan) -> Plan {
    rng.shuffle(&mut plan);
    for group in &mut plan {
        rng.shuffle(group);
        let is_reversed = rng.bool();
        for cycle in group {
            let turn = rng.usize(..cycle.len());
            cycle.rotate_left(turn);
            if is_reversed {
                cycle.reverse();
            }
        }
    }
    plan
}

/// The definition, tried on every way to complete a pairing.
fn brute_force(a: &Figure, b: &Figure, images: &mut Vec<u16>) -> bool {
    let count = a.cells.len();
    if images.len() < count {
        return (0..count as u16).any(|image| {
            let is_free = !images.contains(&image);
            images.push(image);
            let is_found = is_free && brute_force(a, b, images);
            images.pop();
            is_found
        });
    }
    let pairs = || a.cells.iter().zip(images.iter().map(|&image| b.cells[usize::from(image)]));
    let image = |link: u16| images[usize::from(link)];
    pairs().all(|(own, theirs)| {
        let same_group = || pairs().filter(|(other, _)| other.group == own.group);
        (own.label, image(own.links[0])) == (theirs.label, theirs.links[0])
            && pairs().all(|(x, y)| (x.group == own.group) == (y.group == theirs.group))
            && [1, 2]
                .iter()
                .any(|&way| same_group().all(|(x, y)| image(x.links[1]) == y.links[way]))
    })
}

#[test]
fn matching_agrees_with_the_definition() {
    let (mut rng, mut alike) = (Rng::with_seed(1), 0);
    for cells in [3, 4, 4, 5, 5, 6].repeat(1000) {
        let [a, b] = [(); 2].map(|()| random_plan(&mut rng, cells));
        let expected = brute_force(&colourless(&a), &colourless(&b), &mut Vec::new());
        assert_eq!(fits(&a, &b), expected, "{a:?} {b:?}");
        alike += usize::from(expected);
    }
    assert!(alike > 50, "{alike}");
}

#[test]
fn a_scrambled_figure_matches_the_original() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let plan = random_plan(&mut rng, 14);
        let other = scrambled(&mut rng, plan.clone());
        assert!(fits(&plan, &other), "{plan:?} {other:?}");
        assert_eq!(colourless(&plan).fingerprint, colourless(&other).fingerprint);
    }
}

#[test]
fn the_cycles_of_a_group_are_reversed_together() {
    let forwards = vec![(1, 0), (2, 1), (3, 2)];
    let [same, opposed] = [[1, 2, 3], [3, 2, 1]]
        .map(|labels| vec![vec![forwards.clone(), labels.into_iter().zip(3..).collect()]]);
    assert!(fits(&same, &same) && !fits(&same, &opposed));
}

#[test]
fn parallel_strings_are_not_tried_in_every_order() {
    let bundle = |names: std::ops::Range<u16>| vec![Vec::from_iter(names.map(|n| vec![(0, n)])); 2];
    let bundles = |first| [bundle(0..first), bundle(first..40)].concat();
    assert!(fits(&bundles(19), &bundles(21)) && !fits(&bundles(19), &bundles(20)));
}
