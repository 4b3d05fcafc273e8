//! The report as one page, which needs no other file.

use super::{Body, Item, ReportPlan, Section};
use crate::VERSION;
use crate::chart::typeset;

const TEMPLATE: &str = include_str!("page.html");

/// Whether a text is the page of a report.
pub fn is_page(text: &str) -> bool {
    TEMPLATE.lines().find(|line| line.starts_with("<title>")).is_some_and(|own| text.contains(own))
}

pub fn html(sections: &[Section], ReportPlan { effort, seed }: ReportPlan) -> String {
    let section = |Section { heading, text, items }: &Section| {
        format!("<h2>{heading}</h2>\n<p>{text}</p>\n{}", String::from_iter(items.iter().map(item)))
    };
    TEMPLATE
        .replace("{version}", VERSION)
        .replace("{flags}", &format!("--seed {seed} --effort {effort}"))
        .replace("{sections}", &String::from_iter(sections.iter().map(section)))
}

fn item(item: &Item) -> String {
    let typeset = |text| typeset(text, ["<sub>", "</sub>"], ["<sup>", "</sup>"]);
    let body = match &item.body {
        Body::Svg(svg) => format!(r#"<div role="img" aria-label="{}">{svg}</div>"#, item.name),
        Body::Html(html) => format!(r#"<div class="wide">{}</div>"#, typeset(html)),
    };
    let link = |(name, _)| format!(r#" <a href="{name}">{name}</a>"#);
    let (caption, links) =
        (typeset(&item.caption), String::from_iter(item.files().into_iter().map(link)));
    format!(
        "<figure>\n{body}\n<figcaption><b>{}.</b> {caption}{links}</figcaption>\n</figure>\n",
        item.name
    )
}
