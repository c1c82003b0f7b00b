//! A job's `strategy`, and the legs that its matrix spreads into.

use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use crate::expression::Operand;
use crate::read::{Node, Read};
use crate::{Result, invalid};

/// As on GitHub.
const MOST_LEGS: usize = 256;
/// The combinations before any is excluded, times the axes, exclusions and inclusions.
const MOST_WORK: usize = 1 << 18;
/// For the values of all legs, as JSON.
const MOST_BYTES: usize = 1 << 20;

type Values = IndexMap<String, Value>;

#[derive(Clone, Debug, Default)]
pub struct Strategy {
    fail_fast: Option<bool>,
    max_parallel: Option<f64>,
    matrix: Option<Matrix>,
}

#[derive(Clone, Debug, Default)]
struct Matrix {
    axes: IndexMap<String, Vec<Value>>,
    include: Vec<Values>,
    exclude: Vec<Values>,
}

/// One of the jobs that a matrix makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    /// The `matrix` context.
    pub values: Map<String, Value>,
    /// What its name has in brackets. Values that `include` adds to an existing leg are left out.
    pub label: String,
}

impl Read for Strategy {
    fn read(node: Node) -> Result<Self> {
        node.record(|fields| {
            Ok(Self {
                fail_fast: fields.read("fail-fast")?,
                max_parallel: fields.read("max-parallel")?,
                matrix: fields.optional("matrix", Node::read)?,
            })
        })
    }
}

impl Read for Matrix {
    fn read(node: Node) -> Result<Self> {
        let mut matrix = Self::default();
        node.entries(|key, node| {
            match key {
                "include" => matrix.include = node.read()?,
                "exclude" => matrix.exclude = node.read()?,
                axis => drop(matrix.axes.insert(axis.to_owned(), node.read()?)),
            }
            Ok(())
        })?;
        Ok(matrix)
    }
}

impl Strategy {
    /// Whether a leg that fails cancels the others.
    pub fn fails_fast(&self) -> bool {
        self.fail_fast.unwrap_or(true)
    }

    pub fn max_parallel(&self) -> Option<usize> {
        self.max_parallel.filter(|most| *most >= 1.0).map(|most| most as usize)
    }

    /// The `strategy` context for the leg at `index` of `total`.
    pub fn context(&self, index: usize, total: usize) -> Value {
        json!({
            "fail-fast": self.fails_fast(),
            "job-index": index,
            "job-total": total,
            "max-parallel": self.max_parallel().unwrap_or(total),
        })
    }

    /// Empty if there is no matrix, or all of it is excluded. The job then runs once.
    pub fn legs(&self) -> Result<Vec<Leg>> {
        self.matrix.as_ref().map_or(Ok(Vec::new()), Matrix::legs)
    }
}

impl Matrix {
    fn legs(&self) -> Result<Vec<Leg>> {
        self.check()?;
        let mut legs = Legs::default();
        let mut is_used = vec![false; self.include.len()];
        for index in 0..self.size()? {
            let combination = self.combination(index);
            let fits = |entry: &Values| {
                entry.iter().all(|(key, wanted)| self.axis(key).is_none_or(|axis| covers(wanted, combination[axis])))
            };
            if self.exclude.iter().any(fits) {
                continue;
            }
            let mut leg = Leg::new(self.axes.keys().zip(combination.iter().copied()));
            for (position, entry) in self.include.iter().enumerate().filter(|(_, entry)| fits(entry)) {
                let added = entry.iter().filter(|(key, _)| self.axis(key).is_none());
                leg.values.extend(added.map(|(key, value)| (key.clone(), value.clone())));
                is_used[position] = true;
            }
            legs.push(leg)?;
        }
        for (entry, _) in self.include.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
            legs.push(Leg::new(entry.iter()))?;
        }
        Ok(legs.all)
    }

    fn check(&self) -> Result<()> {
        if self.axes.is_empty() && self.include.is_empty() {
            return invalid("Matrix must define at least one vector");
        }
        if let Some((axis, _)) = self.axes.iter().find(|(_, values)| values.is_empty()) {
            return invalid(format!("Matrix vector '{axis}' does not contain any values"));
        }
        if self.include.iter().chain(&self.exclude).any(Values::is_empty) {
            return invalid("An entry of the matrix's `include` or `exclude` is empty");
        }
        match self.exclude.iter().flat_map(Values::keys).find(|key| self.axis(key).is_none()) {
            Some(key) => invalid(format!("Matrix exclude key '{key}' does not match any key within the matrix")),
            None => Ok(()),
        }
    }

    /// How many combinations the axes have.
    fn size(&self) -> Result<usize> {
        let size = self.axes.values().map(Vec::len).reduce(usize::saturating_mul).unwrap_or(0);
        let keys: usize = self.include.iter().chain(&self.exclude).map(Values::len).sum();
        if size.saturating_mul(self.axes.len() + keys) > MOST_WORK {
            return invalid("The matrix has too many combinations");
        }
        Ok(size)
    }

    /// A value of each axis. The last axis changes fastest.
    fn combination(&self, mut index: usize) -> Vec<&Value> {
        let mut combination = Vec::new();
        for values in self.axes.values().rev() {
            combination.push(&values[index % values.len()]);
            index /= values.len();
        }
        combination.reverse();
        combination
    }

    fn axis(&self, key: &str) -> Option<usize> {
        self.axes.keys().position(|axis| axis.eq_ignore_ascii_case(key))
    }
}

#[derive(Default)]
struct Legs {
    all: Vec<Leg>,
    bytes: usize,
}

impl Legs {
    fn push(&mut self, leg: Leg) -> Result<()> {
        self.bytes += leg.values.iter().map(|(key, value)| key.len() + value.to_string().len()).sum::<usize>();
        self.all.push(leg);
        if self.all.len() > MOST_LEGS {
            return invalid(format!("The matrix has more than {MOST_LEGS} jobs"));
        }
        if self.bytes > MOST_BYTES {
            return invalid("The matrix's jobs have more than 1 MiB of values");
        }
        Ok(())
    }
}

impl Leg {
    fn new<'a>(values: impl Iterator<Item = (&'a String, &'a Value)>) -> Self {
        let values: Map<_, _> = values.map(|(key, value)| (key.clone(), value.clone())).collect();
        let mut words: Vec<_> = values.values().flat_map(|value| leaves(value.into())).collect();
        words.retain(|word| !word.is_empty());
        Self { label: words.join(", "), values }
    }
}

fn leaves(operand: Operand) -> Vec<String> {
    if operand.is_list() || matches!(operand, Operand::Object(_)) {
        return operand.items().into_iter().flat_map(leaves).collect();
    }
    vec![operand.text().into_owned()]
}

/// Whether `value` has each scalar of `wanted` in the same place, compared as `==` does.
fn covers(wanted: &Value, value: &Value) -> bool {
    match wanted {
        Value::Object(entries) => entries.iter().all(|(key, wanted)| covers(wanted, &value[key])),
        Value::Array(items) => items.iter().enumerate().all(|(index, wanted)| covers(wanted, &value[index])),
        scalar => Operand::from(scalar).equals(&value.into()),
    }
}
