//! Reading a puzzle from a picture.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;

use super::JsResult;
use super::values::{bytes, count, each_option, items, property, to_js};
use crate::error::{Result, refusal};
use crate::memory::room_for;
use crate::picture::{self, Image, PictureOptions, PictureReading};
use crate::solve::OptionType;

/// What the reader needs beside the copies of the pixels.
const WORKING_BYTES: usize = 100 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ width: number; height: number; data: Uint8ClampedArray | Uint8Array }")]
    pub type JsImage;
    #[wasm_bindgen(typescript_type = "Partial<PictureOptions>")]
    pub type JsPictureOptions;
}

fn corners(list: &JsValue) -> Option<[[f32; 2]; 4]> {
    let point = |pair: &JsValue| match items(pair, 2).ok()?.as_slice() {
        [x, y] => Some([x.as_f64()? as f32, y.as_f64()? as f32]),
        _ => None,
    };
    items(list, 4).ok()?.iter().map(point).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn picture_options(given: Option<JsPictureOptions>) -> Result<PictureOptions> {
    let (given, mut options) = (given.map(JsValue::from), PictureOptions::default());
    each_option(given.as_ref(), &["rows", "cols", "corners", "gap"], |name, value| {
        match name {
            "rows" => options.rows = Some(usize::read(name, value)?),
            "cols" => options.cols = Some(usize::read(name, value)?),
            "gap" => options.gap = Some(usize::read(name, value)?),
            _ => {
                let four = given.as_ref().and_then(|given| corners(&property(given, name)));
                options.corners = Some(four.ok_or_else(|| refusal!(BadOption, "corners must be four [x, y] pairs"))?);
            }
        }
        Ok(())
    })?;
    Ok(options)
}

/// An image that is too large is refused before it is copied.
fn with_pixels<T>(image: &JsImage, read: impl FnOnce(Image) -> Result<T>) -> Result<T> {
    let side = |name| count(property(image, name).unchecked_ref(), name);
    let data = property(image, "data");
    let (Ok(width), Ok(height), Ok(data)) = (side("width"), side("height"), bytes(&data)) else {
        return Err(refusal!(BadBoard, "a picture must be {{ width, height, data }}, with RGBA bytes as in ImageData"));
    };
    picture::check_size(width, height, data.length() as usize)?;
    room_for(2 * data.length() as usize + WORKING_BYTES)?;
    read(Image { width, height, data: &data.to_vec() })
}

/// Finds the board in a screenshot or a photo, and reads its numbers or puts its pieces together.
#[wasm_bindgen(js_name = readPicture, unchecked_return_type = "PictureReading")]
pub fn read_picture(image: &JsImage, options: Option<JsPictureOptions>) -> JsResult {
    let options = picture_options(options)?;
    to_js(&with_pixels(image, |image| picture::read_picture(image, &options))?)
}

/// For the page alone: the reading, and the pixels of its board seen square on, at most `side` each way.
#[wasm_bindgen(
    js_name = __readAndStraighten,
    unchecked_return_type = "{ reading: PictureReading; width: number; data: Uint8ClampedArray<ArrayBuffer> }"
)]
pub fn read_and_straighten(image: &JsImage, side: u32, options: Option<JsPictureOptions>) -> JsResult {
    #[derive(serde::Serialize)]
    struct Straightened {
        reading: PictureReading,
        width: u32,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        data: Uint8ClampedArray,
    }
    let options = picture_options(options)?;
    let (reading, board) = with_pixels(image, |image| picture::read_and_straighten(image, &options, side))?;
    to_js(&Straightened { reading, width: board.width(), data: board.as_raw().as_slice().into() })
}
