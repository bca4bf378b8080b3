//! Answers for people to read.

use std::io::{self, Write};

use super::{Answer, Step};

/// `line` is given in a batch, where each answer must say which board it is for.
pub fn paragraph(line: Option<usize>, Answer { board, result, steps }: &Answer) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    if let Some(line) = line {
        writeln!(text, "line {line}: {board}")?;
    }
    if let Some(length) = result.length {
        let noun = if length == 1 { "move" } else { "moves" };
        let proof = if result.optimal {
            "shortest".to_owned()
        } else {
            format!("the shortest is at least {}", result.lower_bound)
        };
        let colon = if length == 0 { "" } else { ": " };
        writeln!(text, "solved in {length} {noun} ({proof}){colon}{}", result.moves)?;
    } else {
        writeln!(text, "{}: {}", result.status, result.reason.as_deref().unwrap_or_default())?;
    }
    if result.mending.is_none() {
        let stats = &result.stats;
        writeln!(
            text,
            "expanded {}, generated {}, enqueued {}, max frontier {}, max depth {}, {:.1} ms",
            stats.expanded, stats.generated, stats.enqueued, stats.max_frontier, stats.max_depth, stats.elapsed_ms
        )?;
    }
    let width = (board.shape().cells() - 1).to_string().len();
    for Step { letter, board, cost } in steps {
        let label = letter.map_or_else(|| "start".to_owned(), String::from);
        writeln!(text, "\n{label}: g={} h={} f={}", cost.g, cost.h, cost.f)?;
        for row in board.split('/') {
            for tile in row.split(' ') {
                write!(text, " {tile:>width$}")?;
            }
            writeln!(text)?;
        }
    }
    if line.is_some() {
        writeln!(text)?;
    }
    Ok(text)
}
