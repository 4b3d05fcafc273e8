use crate::session::{Action, Analysis, ExactMove, Goal, Judgement, Preview, Review, View};
use napkin_render::{Commentary, Look, Overlay};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

/// The declaration of each type that has been visited, and of all that those hold.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            // One line each. The Rust types have the comments.
            let declaration = T::decl(&config);
            let code = declaration
                .lines()
                .filter(|line| !line.starts_with("/**") && !line.starts_with(" *"));
            self.0.insert(T::ident(&config), code.collect());
            T::visit_dependencies(self);
        }
    }
}

/// The types of what pages send and receive, as a TypeScript declaration file. `More` is a tuple of
/// the caller's own.
pub fn typescript<More: TS + 'static>() -> String {
    let mut all = Declarations::default();
    More::visit_generics(&mut all);
    all.visit::<ExactMove>();
    <(Action, Look, View, Preview, Analysis, Overlay, Commentary, Review, Goal, Judgement)>::visit_generics(
        &mut all,
    );
    let heading = "// Generated from the Rust types by `npm run types:generate`.\n";
    all.0.insert("Point".into(), "type Point = [number, number];".into());
    all.0.values().fold(heading.into(), |text, own| format!("{text}export {own}\n"))
}
