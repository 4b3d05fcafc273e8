//! Finds where a link ends in a message, which may have wrapped it or put words after it.

/// The link that a text starts with, on one line.
pub fn unwrapped(text: &str) -> String {
    let lines = text.lines().map(|line| line.trim_start_matches([' ', '\t', '>']));
    let pieces = lines.flat_map(|line| {
        let is_alone = line.split_whitespace().count() == 1;
        line.split_whitespace().map(move |piece| (piece, is_alone))
    });
    let (mut link, mut undecided) = (String::new(), String::new());
    for (piece, is_alone) in pieces {
        undecided += piece;
        // When in doubt, join: an extra word gives an error, but a lost move gives another game.
        let has_digit = piece.contains(|c: char| c.is_ascii_digit());
        let is_move = has_digit && piece.contains(['-', '(']);
        if is_move || piece.contains(['=', '&', '+', '%']) || is_alone && has_digit {
            link += &std::mem::take(&mut undecided);
        } else if !is_alone {
            break;
        }
    }
    without_punctuation(&link).into()
}

/// Drops what ends the sentence or the brackets that a link stands in.
fn without_punctuation(mut link: &str) -> &str {
    while let Some(last) = link.chars().next_back() {
        let is_unopened = |open| link.matches(open).count() < link.matches(last).count();
        let is_punctuation = match last {
            ')' => is_unopened('('),
            ']' => is_unopened('['),
            // In a link whose moves are not encoded, it may be Conway's mark.
            '!' => !link.contains('('),
            _ => ".,;:?>\"'”’»…".contains(last),
        };
        if !is_punctuation {
            break;
        }
        link = &link[..link.len() - last.len_utf8()];
    }
    link
}

#[cfg(test)]
mod tests {
    use super::unwrapped;

    const LINK: &str =
        "napkin=1&game=sprouts&start=9&person=Alice&person=&moves=1%2810%292+3%2811%2910";

    #[test]
    fn words_after_a_link_are_no_part_of_it() {
        for rest in
            ["", ".", "!", ") what do you think?", "> in 5 minutes", "”\nThanks", "\nSee you at 5"]
        {
            assert_eq!(unwrapped(&format!("{LINK}{rest}")), LINK, "{rest}");
        }
        assert_eq!(unwrapped("napkin=1&moves=1(4)1[2])."), "napkin=1&moves=1(4)1[2]");
    }

    #[test]
    fn a_link_that_is_wrapped_anywhere_is_whole() {
        for width in 8..LINK.len() {
            let lines = LINK.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
            assert_eq!(unwrapped(&(Vec::from_iter(lines).join("\n> ") + "\nBye")), LINK, "{width}");
        }
    }
}
