//! The pages' types are those of the engine and the server.

#[test]
fn the_pages_types_are_up_to_date() {
    let kept = include_str!("../../web/js/types.d.ts");
    assert!(kept == napkin_server::typescript(), "run `npm run types:generate`");
}
