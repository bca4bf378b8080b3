//! `read_picture`, on pictures that are drawn here.

mod drawing;

use drawing::{Colour, Corners, Layout, fill, photograph, waves, write};
use image::buffer::ConvertBuffer;
use image::{Rgb, RgbImage, RgbaImage};
use itertools::Itertools;
use tilestar::{Board, Error, ErrorCode, Image, PictureKind, PictureOptions, PictureReading};

use crate::support::board;

const LIGHT: [Colour; 3] = [Rgb([250, 248, 240]), Rgb([215, 190, 150]), Rgb([60, 40, 20])];
const DARK: [Colour; 3] = [Rgb([16, 16, 20]), Rgb([40, 60, 110]), Rgb([240, 240, 240])];
const PHONE: Layout = Layout { screen: [390, 844], origin: [25, 300], cell: [85, 85], rim: 3 };
const DESKTOP: Layout = Layout { screen: [1200, 750], origin: [620, 140], cell: [70, 56], rim: 1 };
const TABLE: Layout = Layout { screen: [800, 800], origin: [200, 200], cell: [100, 100], rim: 2 };
const FIFTEEN: &str = "13 5 0 11/15 2 10 4/14 1 12 7/6 8 9 3";

fn read_with(picture: &RgbImage, options: &PictureOptions) -> Result<PictureReading, Error> {
    let data: RgbaImage = picture.convert();
    tilestar::read_picture(Image { width: data.width() as usize, height: data.height() as usize, data: &data }, options)
}

fn read(picture: &RgbImage) -> Result<PictureReading, Error> {
    read_with(picture, &PictureOptions::default())
}

fn marked(board: &Board, corners: Corners) -> PictureOptions {
    let mut options = PictureOptions::default();
    (options.rows, options.cols, options.corners) =
        (Some(board.shape().rows()), Some(board.shape().cols()), Some(corners));
    options
}

#[track_caller]
fn assert_near(found: Corners, drawn: Corners, pixels: f32) {
    let is_near =
        found.as_flattened().iter().zip(drawn.as_flattened()).all(|(found, drawn)| (found - drawn).abs() <= pixels);
    assert!(is_near, "{found:?} is not {drawn:?}");
}

#[test]
fn numbers_are_found_on_a_whole_screen() {
    let twenty_four = "5 2 7 22 8/12 3 13 21 10/6 14 0 4 9/1 11 18 23 19/16 20 17 24 15";
    for (layout, text, colours) in
        [(PHONE, FIFTEEN, DARK), (PHONE, "4 0 2/5 1 3", LIGHT), (DESKTOP, twenty_four, LIGHT)]
    {
        let board = board(text);
        let mut picture = layout.numbers(&board, colours);
        // A clock and a count of moves.
        write(&mut picture, "0917", [100, 80], 30.0, colours[2]);
        write(&mut picture, "12", [300, 80], 30.0, colours[2]);
        let reading = read(&picture).unwrap();
        assert_eq!((&reading.board, reading.kind, reading.doubtful), (&board, PictureKind::Numbers, vec![]));
        assert_near(reading.corners, layout.corners(&board), 8.0);
    }
}

#[test]
fn a_slanted_board_is_read_upright_in_all_four_turns() {
    let board = board("7 3 8 0/10 9 4 1/2 5 11 6");
    let mut corners = [[215.0, 190.0], [600.0, 230.0], [640.0, 610.0], [160.0, 570.0]];
    for _ in 0..4 {
        let photo = photograph(&TABLE.numbers(&board, LIGHT), TABLE.corners(&board), corners);
        let reading = read(&photo).unwrap();
        assert_eq!(reading.board, board);
        assert_near(reading.corners, corners, 20.0);
        let reading = read_with(&photo, &marked(&board, corners)).unwrap();
        assert_eq!(reading.board, board);
        assert_near(reading.corners, corners, 0.01);
        corners.rotate_left(1);
    }
}

#[test]
fn an_unsolvable_board_is_read_as_it_is() {
    let loyds = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    let reading = read(&PHONE.numbers(&loyds, LIGHT)).unwrap();
    assert_eq!((reading.board, reading.doubtful), (loyds, vec![]));
}

#[test]
fn hidden_numbers_are_doubtful() {
    let board = board(FIFTEEN);
    let mut picture = PHONE.numbers(&board, LIGHT);
    for cell in [5, 10] {
        fill(&mut picture, PHONE.centre(&board, cell).map(|at| at - 30), [60, 60], LIGHT[1]);
    }
    let PictureReading { board: found, doubtful, .. } = read(&picture).unwrap();
    assert_eq!(doubtful, [2, 5, 10]);
    assert!((0..16).all(|cell| doubtful.contains(&cell) || found.tiles()[cell] == board.tiles()[cell]));
}

#[test]
fn a_repeated_number_is_never_vouched_for() {
    let board = board(FIFTEEN);
    let mut picture = PHONE.numbers(&board, DARK);
    fill(&mut picture, PHONE.centre(&board, 15).map(|at| at - 30), [60, 60], DARK[1]);
    write(&mut picture, "5", PHONE.centre(&board, 15), 34.0, DARK[2]);
    assert!(read(&picture).unwrap().doubtful.contains(&15));
}

#[test]
fn a_faint_last_row_is_not_left_out() {
    let board = board("2 5 3 4/1 0 7 8/6 9 10 11/13 14 15 12");
    let mut picture = PHONE.numbers(&board, DARK);
    for cell in 12..16 {
        fill(&mut picture, PHONE.centre(&board, cell).map(|at| at - 39), [78, 78], Rgb([255, 215, 80]));
        write(&mut picture, &board.tiles()[cell].to_string(), PHONE.centre(&board, cell), 34.0, Rgb([255; 3]));
    }
    assert_eq!(read(&picture).unwrap().board, board);
}

#[test]
fn of_a_goal_and_a_start_the_start_is_read() {
    let start = board("5 2 7/8 6 3/1 4 0");
    let mut picture = Layout { origin: [100, 140], ..DESKTOP }.numbers(&board("1 2 3/4 5 6/7 8 0"), LIGHT);
    let right = image::imageops::crop_imm(&DESKTOP.numbers(&start, LIGHT), 600, 0, 600, 750).to_image();
    image::imageops::replace(&mut picture, &right, 600, 0);
    assert_eq!(read(&picture).unwrap().board, start);
}

#[test]
fn nine_rows_of_numbers_are_refused() {
    let rows = (0..9).map(|row| (0..9).map(|col| (9 * row + col) * 37 % 81).join(" ")).join("/");
    assert_eq!(read(&DESKTOP.numbers(&board(&rows), LIGHT)).unwrap_err().code, ErrorCode::TooLarge);
}

#[test]
fn pieces_that_are_home_belong_to_the_board_though_they_show_no_seams() {
    let board = board("1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12");
    assert_eq!(read(&Layout { rim: 0, ..PHONE }.pieces(&board, DARK[0])).unwrap().board, board);
}

#[test]
fn pieces_are_put_together_across_gutters() {
    let wide = Layout { origin: [400, 200], cell: [120, 80], ..DESKTOP };
    for (layout, text) in
        [(Layout { rim: 0, ..PHONE }, FIFTEEN), (Layout { rim: 4, ..PHONE }, FIFTEEN), (wide, "8 1 2/0 4 3/7 6 5")]
    {
        let board = board(text);
        let picture = layout.pieces(&board, DARK[0]);
        for options in [PictureOptions::default(), marked(&board, layout.corners(&board))] {
            let reading = read_with(&picture, &options).unwrap();
            assert_eq!((&reading.board, reading.kind), (&board, PictureKind::Pieces));
            assert_eq!(reading.goal.unwrap().tiles().last(), Some(&0));
            assert_near(reading.corners, layout.corners(&board), 8.0);
        }
    }
}

#[test]
fn pieces_are_found_at_a_slant_on_a_table() {
    let (board, corners) = (board(FIFTEEN), [[215.0, 190.0], [600.0, 230.0], [640.0, 610.0], [160.0, 570.0]]);
    let photo = photograph(&TABLE.pieces(&board, LIGHT[0]), TABLE.corners(&board), corners);
    assert_eq!(read(&photo).unwrap().board, board);
}

#[test]
fn pieces_of_one_colour_are_all_doubtful() {
    let board = board("1 2 3/4 5 6/7 8 0");
    let reading = read_with(&RgbImage::new(390, 844), &marked(&board, PHONE.corners(&board))).unwrap();
    assert_eq!((reading.doubtful.len(), reading.twins.is_some()), (9, true));
}

#[test]
fn a_picture_with_no_board_is_refused() {
    for picture in [waves(600, 400, 2), RgbImage::new(300, 300), RgbImage::new(16, 4000), RgbImage::new(1, 1)] {
        assert_eq!(read(&picture).unwrap_err().code, ErrorCode::BadBoard);
    }
}
