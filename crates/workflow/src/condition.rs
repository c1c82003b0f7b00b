//! An `if`.

use crate::expression::{Evaluator, Operand};
use crate::read::Node;
use crate::{Expression, Names, Result, Scope, template};

/// By default, `success()`.
#[derive(Clone, Debug, Default)]
pub struct Condition {
    /// None if only the status counts.
    expression: Option<Expression>,
    checks_status: bool,
}

impl Condition {
    pub const ALWAYS: Self = Self { expression: None, checks_status: true };

    pub(crate) fn read(node: Node, names: Names) -> Result<Self> {
        if node.value.is_array() || node.value.is_object() {
            return node.unexpected();
        }
        Self::parse(&Operand::from(node.value).text(), names)
    }

    fn parse(text: &str, names: Names) -> Result<Self> {
        if !text.contains(template::OPEN) {
            return Self::bare(text, names);
        }
        let pieces = template::split(text, names)?;
        if let Some(expression) = template::whole(&pieces) {
            return expression
                .as_literal()
                .map_or_else(|| Ok(Self::of(expression.clone())), |text| Self::bare(text, names));
        }
        // With anything around the braces, even a line break, it is text, and GitHub takes text for true.
        let checks_status = pieces.iter().filter_map(|piece| piece.expression.as_ref()).any(|each| each.checks_status);
        Ok(Self { expression: None, checks_status })
    }

    fn bare(text: &str, names: Names) -> Result<Self> {
        match text.trim() {
            "" => Ok(Self::default()),
            source => Expression::parse(source, names).map(Self::of),
        }
    }

    fn of(expression: Expression) -> Self {
        Self { checks_status: expression.checks_status, expression: Some(expression) }
    }

    /// Whether the job or step runs. A condition without a status function also needs `success()`.
    pub fn holds(&self, scope: &Scope) -> Result<bool> {
        if !self.checks_status && !scope.status.succeeded {
            return Ok(false);
        }
        self.expression.as_ref().map_or(Ok(true), |expression| Evaluator::new(scope).is_true(expression))
    }
}
