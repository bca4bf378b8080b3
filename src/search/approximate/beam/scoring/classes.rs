//! What the score knows of a tile when it looks at the tiles around it: which way its home lies, and roughly how far.

/// In rows and columns.
pub type Offset = [i32; 2];

/// The offset to a tile's home, each way cut off at `REACH`, as one number; or one of the two below.
pub type Class = u8;
pub const CLASSES: usize = 64;
const REACH: i32 = 3;
const SPAN: i32 = 2 * REACH + 1;
/// The classes below this are those of tiles.
pub const NO_TILE: Class = (SPAN * SPAN) as Class;
/// All of its bits are set, so that an OR puts a cell off the board.
pub const OFF_BOARD: Class = CLASSES as Class - 1;

pub fn class_of([rows, cols]: Offset) -> Class {
    ((rows.clamp(-REACH, REACH) + REACH) * SPAN + cols.clamp(-REACH, REACH) + REACH) as Class
}

pub const fn offset_of(class: Class) -> Offset {
    [class as i32 / SPAN - REACH, class as i32 % SPAN - REACH]
}

/// A *heading* is a coarser class, for terms of four tiles at once: a tile is home, a step away, further away along one of
/// its lines, or off both of them. The two numbers after these are for `NO_TILE` and `OFF_BOARD`.
pub const HEADING_OFFSETS: [Offset; 13] =
    [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0], [0, 2], [0, -2], [2, 0], [-2, 0], [1, 1], [-1, -1], [1, -1], [-1, 1]];
pub const HEADING_BITS: usize = 4;

/// By class.
pub static HEADINGS: [u8; CLASSES] = {
    let (mut headings, mut class) = ([HEADING_OFFSETS.len() as u8 + 1; CLASSES], 0);
    while class < NO_TILE {
        let [rows, cols] = offset_of(class);
        let length = if rows * cols == 0 && (rows + cols).abs() > 1 { 2 } else { 1 };
        let mut heading = 0;
        while HEADING_OFFSETS[heading][0] != length * rows.signum()
            || HEADING_OFFSETS[heading][1] != length * cols.signum()
        {
            heading += 1;
        }
        headings[class as usize] = heading as u8;
        class += 1;
    }
    headings[NO_TILE as usize] = HEADING_OFFSETS.len() as u8;
    headings
};
