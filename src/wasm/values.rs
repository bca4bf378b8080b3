//! Conversions between JavaScript values and the API's types. Arguments arrive unchecked, whatever their declared type.
//!
//! A JavaScript exception that passes through wasm skips its clean-up, and leaks stack until the module breaks. So every
//! call that a caller's value can make throw is declared with `catch`, and no export lets wasm-bindgen convert for it.

use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result, refusal};
use crate::heuristic::HeuristicFunction;
use crate::memory::room_for;
use crate::puzzle::{MAX_CELLS, MAX_SIDE};
use crate::reading::{MINUS_ONE, RawBoard};
use crate::solve::OptionType;
use crate::{Algorithm, Assignment, BoardInput, GoalInput, NamedGoal, OptionValue, Options, ParseOptions, Request};

const MOST_WINDOW_BYTES: usize = 16 << 20;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Tiles row by row, with 0 for the blank. */
export interface Board { rows: number; cols: number; tiles: number[] }
export type BoardInput = string | ArrayLike<number> | ArrayLike<ArrayLike<number>> | Board;
export type HeuristicFunction = (tiles: number[]) => number;
/** What bad input throws. */
export interface TilestarError extends Error {
  code: "bad-board" | "bad-moves" | "bad-option" | "too-large";
  /** Present when the fault lies in that board alone. */
  argument?: "start" | "goal";
  /** Present when a refused answer is the trace of a search, which `checkLog` can judge, or a refused start is a scramble. */
  found?: "trace" | "scramble";
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "BoardInput")]
    pub type JsBoard;
    #[wasm_bindgen(typescript_type = "NamedGoal | BoardInput")]
    pub type JsGoal;
    #[wasm_bindgen(typescript_type = "Algorithm")]
    pub type JsAlgorithm;
    #[wasm_bindgen(typescript_type = "Partial<Options>")]
    pub type JsOptions;
    #[wasm_bindgen(typescript_type = "Partial<Options> & { notation?: Notation | null; label?: string | null }")]
    pub type JsMarkingOptions;
    #[wasm_bindgen(typescript_type = "Partial<ParseOptions>")]
    pub type JsParseOptions;
    #[wasm_bindgen(typescript_type = "string")]
    pub type JsText;
    #[wasm_bindgen(typescript_type = "number")]
    pub type JsNumber;

    /// A `Uint8Array` whose memory may be refused.
    #[wasm_bindgen(extends = Uint8Array, js_name = Uint8Array)]
    pub type Bytes;
    #[wasm_bindgen(catch, constructor, js_class = Uint8Array)]
    pub fn new(length: usize) -> std::result::Result<Bytes, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> std::result::Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> std::result::Result<Array, JsValue>;

    #[wasm_bindgen(catch, js_name = String)]
    fn stringify(value: &JsValue) -> std::result::Result<String, JsValue>;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        for (name, value) in [("code", Some(error.code.into())), ("argument", error.argument), ("found", error.found)] {
            if let Some(Err(fault)) = value.map(|value: &str| Reflect::set(&thrown, &name.into(), &value.into())) {
                return fault;
            }
        }
        thrown.into()
    }
}

pub fn to_js(value: &impl serde::Serialize) -> std::result::Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// `None` becomes `undefined`.
pub fn optional_js(value: Option<&impl serde::Serialize>) -> std::result::Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&value)?)
}

/// An assignment with no boards yet, whose stated counts are judged against this search.
pub fn assignment(algo: Option<JsAlgorithm>, alpha: Option<JsNumber>, options: Options) -> Result<Assignment> {
    let algorithm = algo.map_or(Ok(Algorithm::DEFAULT_TEXTBOOK), |name| Algorithm::from_name(&describe(&name)))?;
    Ok(Assignment { algorithm, alpha: alpha.and_then(|alpha| alpha.as_f64()), options, ..Assignment::default() })
}

pub fn request(
    start: &JsValue,
    goal: Option<JsGoal>,
    algo: Option<JsAlgorithm>,
    alpha: Option<JsNumber>,
    settings: Option<JsOptions>,
) -> Result<Request> {
    let algo = algo.map(|name| Algorithm::from_name(&describe(&name))).transpose()?;
    let alpha = alpha.map(|alpha| option_value(&alpha).number("alpha")).transpose()?;
    Request::new(board(start).map_err(Error::in_start)?, self::goal(goal)?, algo, alpha, &options(settings)?)
}

pub fn goal(goal: Option<JsGoal>) -> Result<GoalInput> {
    goal.map_or(Ok(NamedGoal::default().into()), |goal| Ok(board(&goal).map_err(Error::in_goal)?.into()))
}

fn describe(value: &JsValue) -> String {
    stringify(value).unwrap_or_default()
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn is_list(value: &JsValue) -> bool {
    is_array(value).unwrap_or(false) || ArrayBuffer::is_view(value)
}

/// The items of a plain or typed array, refused before they are copied if there are too many.
pub fn items(list: &JsValue, most: usize) -> Result<Vec<JsValue>> {
    if !is_list(list) {
        return Err(refusal!(BadBoard, "a board must be text, an array of tiles or an array of rows"));
    }
    let length = property(list, "length").as_f64().unwrap_or(0.0);
    if length > most as f64 {
        return Err(refusal!(TooLarge, "the array is too long; the largest board is {MAX_SIDE}x{MAX_SIDE}"));
    }
    Ok((0..length as u32).map(|index| Reflect::get_u32(list, index).unwrap_or_default()).collect())
}

fn numbers(items: &[JsValue]) -> Result<Vec<u32>> {
    let number = |item: &JsValue| match item.as_f64() {
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok((number as u32).min(MINUS_ONE - 1)),
        Some(-1.0) => Ok(MINUS_ONE),
        _ => {
            let item = crate::error::quoted(&describe(item));
            Err(refusal!(BadBoard, "{item} is not a tile; tiles are whole numbers, with 0 for the blank"))
        }
    };
    items.iter().map(number).collect()
}

/// Text that is too long is refused before it is copied.
pub fn text(value: &JsValue) -> Result<String> {
    text_within(value, crate::text::check_length)
}

pub fn text_within(value: &JsValue, check_length: impl Fn(usize) -> Result<()>) -> Result<String> {
    let text =
        value.dyn_ref::<js_sys::JsString>().ok_or_else(|| refusal!(BadBoard, "the boards must be given as text"))?;
    check_length(text.length() as usize)?;
    // A UTF-16 unit takes up to three bytes, and the reader holds what it has made of a window of the text.
    let length = text.length() as usize;
    room_for(3 * length + length.saturating_mul(100).min(MOST_WINDOW_BYTES))?;
    Ok(text.into())
}

pub fn name(value: &JsValue, argument: &str) -> Result<String> {
    option_value(value).text(argument).map(str::to_owned)
}

/// An argument that is a number, or its digits as a form gives them.
fn numeric(value: &JsNumber) -> OptionValue {
    match option_value(value) {
        OptionValue::Text(digits) if value.is_string() && !digits.trim().is_empty() => {
            OptionValue::Number(value.unchecked_into_f64())
        }
        other => other,
    }
}

pub fn count(value: &JsNumber, argument: &str) -> Result<usize> {
    Ok(numeric(value).count(argument)?.try_into().unwrap_or(usize::MAX))
}

/// A count that need not be exact, and so may have a fraction.
pub fn cap(value: &JsNumber, argument: &str) -> Result<usize> {
    count(JsValue::from(numeric(value).number(argument)?.floor()).unchecked_ref(), argument)
}

/// Any finite number will do, such as `Date.now()`: its whole part is taken, modulo 2³². Without one, it is 0.
pub fn seed(value: &JsNumber) -> Result<u64> {
    let seed = if value.is_null_or_undefined() { 0.0 } else { numeric(value).number("seed")? };
    if seed.is_finite() { Ok((seed as i64 as u32).into()) } else { Err(refusal!(BadOption, "seed must be finite")) }
}

/// Left out, it lets the work run to its end.
pub fn slice_ms(value: &JsNumber) -> Result<f64> {
    if value.is_undefined() {
        Ok(f64::INFINITY)
    } else if value.is_null() {
        Ok(0.0)
    } else {
        numeric(value).number("milliseconds")
    }
}

/// It may come from another realm, where `instanceof` fails.
pub fn bytes(value: &JsValue) -> Result<&Uint8Array> {
    if ArrayBuffer::is_view(value) && property(value, "BYTES_PER_ELEMENT").as_f64() == Some(1.0) {
        Ok(value.unchecked_ref())
    } else {
        Err(refusal!(BadOption, "bytes must be a Uint8Array"))
    }
}

/// `{ rows, cols, tiles }`, whose `rows` may be left out.
fn sized_board(value: &JsValue) -> Result<BoardInput> {
    let tiles = numbers(&items(&property(value, "tiles"), MAX_CELLS)?)?;
    let side = |name| {
        let side = count(property(value, name).unchecked_ref(), name).ok().filter(|&side| side > 0);
        side.ok_or_else(|| refusal!(BadBoard, "a board's {name} must be a whole number from 2 to {MAX_SIDE}"))
    };
    let cols = side("cols")?;
    if !property(value, "rows").is_null_or_undefined() && side("rows")?.checked_mul(cols) != Some(tiles.len()) {
        return Err(refusal!(BadBoard, "{} tiles do not make {} rows of {cols}", tiles.len(), side("rows")?));
    }
    let rows: Vec<Vec<u32>> = tiles.chunks(cols).map(<[u32]>::to_vec).collect();
    // A sound one with a 0 is a `Board`, whose blank is known.
    let board = RawBoard::from_rows(&rows)?
        .settle(ParseOptions::default())
        .ok()
        .filter(|_| tiles.contains(&0) && rows.len() > 1);
    Ok(board.as_ref().map_or(BoardInput::Rows(rows), BoardInput::from))
}

pub fn board(value: &JsValue) -> Result<BoardInput> {
    if value.is_string() {
        return text(value).map(BoardInput::Text);
    }
    if !property(value, "tiles").is_undefined() {
        return sized_board(value);
    }
    let list = items(value, MAX_CELLS)?;
    if list.first().is_some_and(is_list) {
        list.iter().map(|row| numbers(&items(row, MAX_CELLS)?)).collect::<Result<_>>().map(BoardInput::Rows)
    } else {
        numbers(&list).map(BoardInput::Flat)
    }
}

/// As the text that a link would give them in.
fn listed_costs(list: &JsValue) -> OptionValue {
    let costs = items(list, MAX_CELLS).and_then(|items| numbers(&items));
    let text = |costs: Vec<u32>| costs.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    costs.map(text).map_or(OptionValue::Other, OptionValue::Text)
}

/// Hands each option that has a value to `set`, after checking that its name is among `valid`.
pub fn each_option(
    value: Option<&JsValue>,
    valid: &[&str],
    mut set: impl FnMut(&str, &OptionValue) -> Result<()>,
) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    let Some(names) = (value.is_object() && !is_list(value)).then(|| keys(value).ok()).flatten() else {
        return Err(refusal!(BadOption, "options must be an object, such as {{ cols: 3 }}"));
    };
    for name in names.iter().filter_map(|name| name.as_string()) {
        let given = property(value, &name);
        if !valid.contains(&name.as_str()) {
            return Err(crate::names::unknown("option", &name, valid));
        } else if !given.is_null_or_undefined() {
            let value = if name == "cost" && is_list(&given) { listed_costs(&given) } else { option_value(&given) };
            set(&name, &value)?;
        }
    }
    Ok(())
}

pub fn options(value: Option<JsOptions>) -> Result<Options> {
    let mut options = Options::default();
    each_option(value.map(JsValue::from).as_ref(), Options::NAMES, |name, value| options.set(name, value))?;
    Ok(options)
}

/// The options of `solve`, and `notation` and `label`.
pub fn marking_options(value: Option<JsMarkingOptions>) -> Result<Options> {
    let mut options = Options::default();
    each_option(
        value.map(JsValue::from).as_ref(),
        &[Options::NAMES, &["notation", "label"]].concat(),
        |name, value| {
            match name {
                "notation" => options.notation = Some(crate::names::choose(name, value.text(name)?)?),
                "label" => options.label = Some(value.text(name)?.to_owned()),
                _ => options.set(name, value)?,
            }
            Ok(())
        },
    )?;
    Ok(options)
}

pub fn parse_options(value: Option<JsParseOptions>) -> Result<ParseOptions> {
    let mut options = ParseOptions::default();
    each_option(value.map(JsValue::from).as_ref(), &["rows", "cols", "blank"], |name, value| {
        match name {
            "rows" => options.rows = Some(usize::read(name, value)?),
            "cols" => options.cols = Some(usize::read(name, value)?),
            _ => options.blank = Some(i32::read(name, value)?),
        }
        Ok(())
    })?;
    Ok(options)
}

pub fn option_value(value: &JsValue) -> OptionValue {
    if let Some(function) = value.dyn_ref::<Function>() {
        return OptionValue::Function(heuristic(function.clone()));
    }
    let text = || value.as_string().or(value.as_bool().map(|flag| flag.to_string())).map(OptionValue::Text);
    value.as_f64().map(OptionValue::Number).or_else(text).unwrap_or(OptionValue::Other)
}

fn heuristic(function: Function) -> HeuristicFunction {
    Rc::new(move |tiles| {
        let tiles: Array = tiles.iter().map(|&tile| JsValue::from(tile)).collect();
        let value = function.call1(&JsValue::NULL, &tiles).map_err(|thrown| format!("threw {}", describe(&thrown)))?;
        value.as_f64().ok_or_else(|| {
            if value.is_undefined() {
                return "returned undefined, which is not a number; is a return missing?".to_owned();
            }
            let kind = describe(&value.js_typeof());
            format!("returned the {kind} {}, which is not a number", crate::error::quoted(&describe(&value)))
        })
    })
}
