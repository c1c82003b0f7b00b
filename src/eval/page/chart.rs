//! Where the marks of the chart of passes against cost go.

use serde::Serialize;

use super::Column;
use crate::eval::Summary;

/// The plot's edges, in the picture's units.
const LEFT: f64 = 56.0;
const RIGHT: f64 = 600.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 316.0;
/// About the room that a label takes.
const LETTER_WIDTH: f64 = 7.5;
const LINE_HEIGHT: f64 = 17.0;
const LONGEST_LABEL: usize = 28;

type Measure = (&'static str, fn(&Summary) -> Option<f64>);

/// The first that every arm has is the cost.
const MEASURES: [Measure; 3] = [
    ("dollars per 100 tasks", |arm| arm.dollars_per_100_tasks),
    ("tokens a task", |arm| arm.tokens_per_task),
    ("median seconds a task", |arm| arm.median_seconds),
];

#[derive(Serialize)]
pub struct Chart {
    cost: &'static str,
    /// Left, right, top and bottom.
    edges: [f64; 4],
    /// Each tick's place and text.
    across: Vec<(f64, String)>,
    up: Vec<(f64, String)>,
    points: Vec<Point>,
}

#[derive(Serialize)]
struct Point {
    x: f64,
    y: f64,
    /// The interval's ends.
    low: f64,
    high: f64,
    colour: usize,
    label: String,
    label_x: f64,
    label_y: f64,
    /// For a pointer that rests on it.
    title: String,
}

impl Chart {
    /// None if no trial finished.
    pub fn of(summaries: &[Summary], columns: &[Column]) -> Option<Self> {
        let scored = || summaries.iter().zip(columns).filter(|(arm, _)| arm.trials > 0);
        let (cost, measure) =
            MEASURES.into_iter().find(|(_, measure)| scored().all(|(arm, _)| measure(arm).is_some()))?;
        let most = scored().filter_map(|(arm, _)| measure(arm)).reduce(f64::max)?;
        let step = round_step(most);
        let steps = (most / step).floor() + 1.0;
        let x_of = |cost: f64| LEFT + (RIGHT - LEFT) * cost / (steps * step);
        let y_of = |rate: f64| BOTTOM - (BOTTOM - TOP) * rate;
        let decimals = (-step.log10().floor()).max(0.0) as usize;

        let mut points: Vec<Point> = Vec::new();
        for (arm, column) in scored() {
            let [low, high] = arm.pass_interval?;
            let name = column.model.as_ref().map_or(column.name.clone(), |model| format!("{} {model}", column.name));
            let mut point = Point {
                x: x_of(measure(arm)?),
                y: y_of(arm.pass_rate?),
                low: y_of(low),
                high: y_of(high),
                colour: column.colour,
                label: format!("{} {}/{}", format::text::truncate(LONGEST_LABEL, &name), arm.passes, arm.trials),
                label_x: 0.0,
                label_y: 0.0,
                title: format!(
                    "{name}: {} of {} passed, at {:.*} {cost}",
                    arm.passes,
                    arm.trials,
                    decimals + 1,
                    measure(arm)?
                ),
            };
            point.place_label(&points);
            points.push(point);
        }
        let tick = |index: u32| f64::from(index) * step;
        Some(Self {
            cost,
            edges: [LEFT, RIGHT, TOP, BOTTOM],
            across: (0..=steps as u32)
                .map(|index| (x_of(tick(index)), format!("{:.decimals$}", tick(index))))
                .collect(),
            up: [0, 25, 50, 75, 100].map(|percent| (y_of(f64::from(percent) / 100.0), format!("{percent}%"))).into(),
            points,
        })
    }
}

impl Point {
    /// Beside the point, and moved towards the middle until it is clear of the `others`' labels.
    fn place_label(&mut self, others: &[Self]) {
        let fits_right = self.x + 12.0 + self.label_width() < RIGHT + 30.0;
        self.label_x = if fits_right { self.x + 12.0 } else { self.x - 12.0 - self.label_width() };
        self.label_y = self.y + 4.0;
        let shift = if self.y < TOP.midpoint(BOTTOM) { LINE_HEIGHT } else { -LINE_HEIGHT };
        while others.iter().any(|other| self.label_meets(other)) {
            self.label_y += shift;
        }
    }

    fn label_width(&self) -> f64 {
        self.label.chars().count() as f64 * LETTER_WIDTH
    }

    fn label_meets(&self, other: &Self) -> bool {
        (self.label_y - other.label_y).abs() < LINE_HEIGHT - 1.0
            && self.label_x < other.label_x + other.label_width()
            && other.label_x < self.label_x + self.label_width()
    }
}

/// 1, 2 or 5 times a power of ten, so that at most five steps reach `most`.
fn round_step(most: f64) -> f64 {
    if most <= 0.0 {
        return 1.0;
    }
    let power = 10f64.powf((most / 5.0).log10().floor());
    [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|step| step * 5.0 >= most).unwrap_or(10.0 * power)
}
