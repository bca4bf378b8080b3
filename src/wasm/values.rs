//! Conversions between JavaScript values and the API's types. Arguments arrive unchecked, whatever their declared type.

use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Refusal, Result, refusal};
use crate::heuristic::HeuristicFunction;
use crate::puzzle::{MAX_CELLS, MAX_SIDE};
use crate::{BoardInput, GoalInput, NamedGoal, OptionValue, Options, ParseOptions, Request, SearchAlgorithm};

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
    #[wasm_bindgen(typescript_type = "number")]
    pub type JsAlpha;
    #[wasm_bindgen(typescript_type = "Partial<Options>")]
    pub type JsOptions;
    #[wasm_bindgen(typescript_type = "Partial<Options> & { notation?: Notation | null }")]
    pub type JsMarkingOptions;
    #[wasm_bindgen(typescript_type = "Partial<ParseOptions>")]
    pub type JsParseOptions;
    #[wasm_bindgen(typescript_type = "string")]
    pub type JsText;

    #[wasm_bindgen(catch, js_name = String)]
    fn stringify(value: &JsValue) -> std::result::Result<String, JsValue>;
}

impl From<Refusal> for JsValue {
    fn from(Refusal { error, argument }: Refusal) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        for (name, value) in [("code", Some(error.code.into())), ("argument", argument)] {
            if let Some(Err(fault)) = value.map(|value: &str| Reflect::set(&thrown, &name.into(), &value.into())) {
                return fault;
            }
        }
        thrown.into()
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Refusal::from(error).into()
    }
}

pub fn to_js(value: &impl serde::Serialize) -> std::result::Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

pub fn request(
    start: &JsValue,
    goal: Option<JsGoal>,
    algo: Option<JsAlgorithm>,
    alpha: Option<JsAlpha>,
    settings: Option<JsOptions>,
) -> std::result::Result<Request, Refusal> {
    let algo = algo.map(|name| SearchAlgorithm::from_name(&describe(&name))).transpose()?;
    let alpha = alpha.map(|alpha| option_value(&alpha).number("alpha")).transpose()?;
    Request::checked(board(start).map_err(Refusal::of_start)?, self::goal(goal)?, algo, alpha, &options(settings)?)
}

pub fn goal(goal: Option<JsGoal>) -> std::result::Result<GoalInput, Refusal> {
    goal.map_or(Ok(NamedGoal::default().into()), |goal| Ok(board(&goal).map_err(Refusal::of_goal)?.into()))
}

fn describe(value: &JsValue) -> String {
    stringify(value).unwrap_or_default()
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn is_list(value: &JsValue) -> bool {
    Array::is_array(value) || ArrayBuffer::is_view(value)
}

/// The items of a plain or typed array, refused before they are copied if there are too many.
fn items(list: &JsValue, most: usize) -> Result<Vec<JsValue>> {
    if !is_list(list) {
        return Err(refusal!(BadBoard, "a board must be text, an array of tiles or an array of rows"));
    }
    if property(list, "length").as_f64().is_some_and(|length| length > most as f64) {
        return Err(refusal!(TooLarge, "the array is too long; the largest board is {MAX_SIDE}x{MAX_SIDE}"));
    }
    Ok(Array::from(list).to_vec())
}

fn numbers(items: &[JsValue]) -> Result<Vec<u32>> {
    let number = |item: &JsValue| match item.as_f64() {
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as u32),
        _ => {
            let item = crate::error::quoted(&describe(item));
            Err(refusal!(BadBoard, "{item} is not a tile; tiles are whole numbers, with 0 for the blank"))
        }
    };
    items.iter().map(number).collect()
}

/// Text that is too long is refused before it is copied.
pub fn text(value: &JsValue) -> Result<String> {
    let text =
        value.dyn_ref::<js_sys::JsString>().ok_or_else(|| refusal!(BadBoard, "the boards must be given as text"))?;
    crate::puzzle::notation::check_length(text.length() as usize)?;
    Ok(text.into())
}

pub fn board(value: &JsValue) -> Result<BoardInput> {
    if value.is_string() {
        return text(value).map(BoardInput::Text);
    }
    if let Some(cols) = property(value, "cols").as_f64().filter(|&cols| cols >= 1.0) {
        let tiles = numbers(&items(&property(value, "tiles"), MAX_CELLS)?)?;
        return Ok(BoardInput::Rows(tiles.chunks(cols as usize).map(<[u32]>::to_vec).collect()));
    }
    let list = items(value, MAX_CELLS)?;
    if list.first().is_some_and(is_list) {
        list.iter().map(|row| numbers(&items(row, MAX_CELLS)?)).collect::<Result<_>>().map(BoardInput::Rows)
    } else {
        numbers(&list).map(BoardInput::Flat)
    }
}

/// Hands each option that has a value to `set`, after checking that its name is among `valid`.
fn each_option(
    value: Option<&JsValue>,
    valid: &[&str],
    mut set: impl FnMut(&str, &OptionValue) -> Result<()>,
) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    if !value.is_object() || is_list(value) {
        return Err(refusal!(BadOption, "options must be an object, such as {{ cols: 3 }}"));
    }
    for name in Object::keys(value.unchecked_ref::<Object>()).iter().filter_map(|name| name.as_string()) {
        let given = property(value, &name);
        if !valid.contains(&name.as_str()) {
            return Err(crate::names::unknown("option", &name, valid));
        } else if !given.is_null_or_undefined() {
            set(&name, &option_value(&given))?;
        }
    }
    Ok(())
}

pub fn options(value: Option<JsOptions>) -> Result<Options> {
    let mut options = Options::default();
    each_option(value.map(JsValue::from).as_ref(), Options::NAMES, |name, value| options.set(name, value))?;
    Ok(options)
}

/// The options of `solve`, and `notation`.
pub fn marking_options(value: Option<JsMarkingOptions>) -> Result<Options> {
    let mut options = Options::default();
    each_option(value.map(JsValue::from).as_ref(), &[Options::NAMES, &["notation"]].concat(), |name, value| {
        if name != "notation" {
            return options.set(name, value);
        }
        options.notation = Some(crate::names::choose(name, value.text(name)?)?);
        Ok(())
    })?;
    Ok(options)
}

pub fn parse_options(value: Option<JsParseOptions>) -> Result<ParseOptions> {
    let mut options = ParseOptions::default();
    each_option(value.map(JsValue::from).as_ref(), &["rows", "cols"], |name, value| {
        let side = if name == "rows" { &mut options.rows } else { &mut options.cols };
        *side = Some(usize::try_from(value.count(name)?).unwrap_or(usize::MAX));
        Ok(())
    })?;
    Ok(options)
}

pub fn option_value(value: &JsValue) -> OptionValue {
    if let Some(function) = value.dyn_ref::<Function>() {
        return OptionValue::Function(heuristic(function.clone()));
    }
    let text = || value.as_string().map(OptionValue::Text);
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
