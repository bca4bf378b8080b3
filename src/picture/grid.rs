//! Where a board and its cells lie in a picture that may have been taken at a slant.

use imageproc::geometric_transformations::Projection;

use crate::puzzle::Shape;

/// In pixels, from the picture's top left corner, so the first pixel's centre is at (0.5, 0.5).
pub type Point = nalgebra::Vector2<f32>;

const UNIT_SQUARE: [(f32, f32); 4] = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];

pub fn project(projection: &Projection, point: Point) -> Point {
    let (x, y) = projection * &(point.x, point.y);
    Point::new(x, y)
}

/// A rectangle seen in perspective.
#[derive(Clone, Copy)]
pub struct Quad {
    corners: [Point; 4],
    from_unit_square: Projection,
}

impl Quad {
    /// Refuses an outline that does not turn clockwise at every corner, since no view of a rectangle does otherwise.
    pub fn new(corners: [Point; 4]) -> Option<Self> {
        let side = |from: usize| corners[(from + 1) % 4] - corners[from % 4];
        if !(0..4).all(|corner| (1.0..1e12).contains(&side(corner).perp(&side(corner + 1)))) {
            return None;
        }
        let from_unit_square = Projection::from_control_points(UNIT_SQUARE, corners.map(|at| (at.x, at.y)))?;
        Some(Self { corners, from_unit_square })
    }

    pub fn from_projection(from_unit_square: Projection) -> Self {
        Self { corners: UNIT_SQUARE.map(|(x, y)| project(&from_unit_square, Point::new(x, y))), from_unit_square }
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        self.corners
    }

    /// Where a point lies in the picture, given as shares of the rectangle's width and height.
    pub fn at(&self, shares: Point) -> Point {
        project(&self.from_unit_square, shares)
    }

    /// The inverse of [`Quad::at`].
    pub fn locate(&self, point: Point) -> Point {
        project(&self.from_unit_square.invert(), point)
    }

    pub fn contains(&self, point: Point) -> bool {
        self.locate(point).iter().all(|share| (0.0..=1.0).contains(share))
    }

    pub fn centre(&self) -> Point {
        self.at(Point::repeat(0.5))
    }

    /// A rectangle within this one, or reaching beyond it. Both arguments are shares of its width and height.
    pub fn part(&self, top_left: Point, size: Point) -> Self {
        let within = Projection::translate(top_left.x, top_left.y) * Projection::scale(size.x, size.y);
        Self::from_projection(self.from_unit_square * within)
    }

    /// The same rectangle, with the next corner clockwise as its top left.
    pub fn turned(&self) -> Self {
        let quarter = Projection::from_matrix([0.0, -1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0]);
        let [first, second, third, fourth] = self.corners;
        let from_unit_square = self.from_unit_square * quarter.expect("a turn can be undone");
        Self { corners: [second, third, fourth, first], from_unit_square }
    }

    /// The mean width and height, in pixels.
    pub fn size(&self) -> Point {
        let [a, b, c, d] = self.corners;
        Point::new((b - a).norm() + (c - d).norm(), (d - a).norm() + (c - b).norm()) / 2.0
    }
}

/// A board's outline, divided into equal cells.
#[derive(Clone, Copy)]
pub struct Grid {
    pub quad: Quad,
    pub shape: Shape,
}

impl Grid {
    /// The columns and the rows.
    pub fn extent(&self) -> Point {
        Point::new(self.shape.cols() as f32, self.shape.rows() as f32)
    }

    /// As [`Quad::part`], measured in cells.
    pub fn part(&self, top_left: Point, size: Point) -> Quad {
        self.quad.part(top_left.component_div(&self.extent()), size.component_div(&self.extent()))
    }

    /// A cell's top left corner, measured in cells.
    pub fn place(&self, cell: usize) -> Point {
        let (row, col) = self.shape.locate(cell);
        Point::new(col as f32, row as f32)
    }

    /// A cell's mean width and height, in pixels.
    pub fn cell_size(&self) -> Point {
        self.quad.size().component_div(&self.extent())
    }

    pub fn turned(&self) -> Self {
        let shape = Shape::new(self.shape.cols(), self.shape.rows()).expect("rows and columns have the same limits");
        Self { quad: self.quad.turned(), shape }
    }
}

/// Where the tiles' faces lie in a grid, once its gutters are left out. All is measured in cells.
#[derive(Clone, Copy)]
pub struct Cut {
    pub grid: Grid,
    /// The first face's top left corner.
    pub start: Point,
    /// From one face to the next.
    pub pitch: Point,
    pub size: Point,
}

impl Cut {
    pub fn whole(grid: Grid) -> Self {
        Self { grid, start: Point::zeros(), pitch: Point::repeat(1.0), size: Point::repeat(1.0) }
    }

    pub fn face(&self, cell: usize) -> Quad {
        self.grid.part(self.start + self.grid.place(cell).component_mul(&self.pitch), self.size)
    }

    /// In pixels.
    pub fn face_size(&self) -> Point {
        self.grid.cell_size().component_mul(&self.size)
    }
}
