//! One JSON object a line.

use std::io;

use serde::Serialize;
use tilestar::{Error, SolveResult};

use super::{Answer, BAD_INPUT, Step};

#[derive(Serialize)]
#[serde(untagged)]
enum Object<'a> {
    Answered {
        line: usize,
        board: String,
        #[serde(flatten)]
        result: &'a SolveResult,
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<&'a [Step]>,
    },
    Refused {
        line: usize,
        status: &'a str,
        code: &'a str,
        reason: &'a str,
    },
}

pub fn object(line: usize, answer: &Result<Answer, Error>, with_steps: bool) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&match answer {
        Ok(Answer { board, result, steps }) => {
            Object::Answered { line, board: board.to_string(), result, steps: with_steps.then_some(steps) }
        }
        Err(error) => Object::Refused { line, status: BAD_INPUT, code: error.code.into(), reason: &error.message },
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}
