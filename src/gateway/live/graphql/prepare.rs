//! Before an operation is sent: refusing fields, and adding the selections that the filter needs.

use protocol::schema::TypeDef;

use super::document::{Field, HIDDEN, Operation};
use super::types::{Class, SECRET_FIELDS, anchor, class, objects};
use crate::gateway::live::Guard;
use crate::gateway::live::stop::{Result, refuse};
use crate::gateway::live::terms::Terms;

pub const TYPE_KEY: &str = "standin_type";
/// In an edge: its node, which decides whether the edge is shown.
pub const NODE_KEY: &str = "standin_node";
/// Beside a connection, before that one's key: its first nodes, to count those that may be seen.
pub const COUNT_KEY: &str = "standin_count_";
const MOST_COUNTED: u64 = 100;

struct Preparer<'a> {
    guard: &'a Guard<'a>,
    has_narrowed: bool,
}

/// Returns whether a search was narrowed.
pub fn operation(guard: &Guard, operation: &mut Operation) -> Result<bool> {
    check_aliases(&operation.fields)?;
    let root = TypeDef::named(if operation.is_mutation { "Mutation" } else { "Query" }).expect("the schema has both");
    let mut preparer = Preparer { guard, has_narrowed: false };
    // Mutations have been found to lie in the named repositories.
    preparer.selections(root, &mut operation.fields, operation.is_mutation, None)?;
    Ok(preparer.has_narrowed)
}

fn check_aliases(fields: &[Field]) -> Result<()> {
    match fields.iter().find(|field| field.key.starts_with(HIDDEN)) {
        Some(field) => refuse(format!("the alias {} is reserved", field.key)),
        None => fields.iter().try_for_each(|field| check_aliases(&field.children)),
    }
}

impl Preparer<'_> {
    /// `is_inside`: whether the object that has these fields was reached from inside a repository.
    /// `repo`: that repository, where the query itself names it.
    fn selections(
        &mut self,
        parent: TypeDef,
        fields: &mut Vec<Field>,
        is_inside: bool,
        repo: Option<&str>,
    ) -> Result<()> {
        let mut counts = Vec::new();
        for field in fields.iter_mut() {
            let owners: Vec<_> = objects(parent).into_iter().filter(|object| field.applies_to(object)).collect();
            check_field(&owners, field)?;
            let leads_inside = |object: &&str| match class(object) {
                Class::Hub(_) => false,
                _ => is_inside || anchor(object).is_some(),
            };
            let is_inside = owners.iter().all(leads_inside);
            let mut repo = repo.filter(|_| matches!(field.name, "ref" | "defaultBranchRef")).map(str::to_owned);
            match field.name {
                "search" if owners == ["Query"] => self.narrow_search(field)?,
                "repository" if owners == ["Query"] => {
                    repo = Some(format!("{}/{}", field.text("owner"), field.text("name")))
                }
                _ if !is_inside => counts.extend(count_beside(field)),
                _ => {}
            }
            self.value(field, is_inside, repo.as_deref())?;
        }
        for count in &mut counts {
            self.value(count, false, None)?;
        }
        for field in fields.iter().filter(|field| field.name == "compare" && field.text("headRef").contains(':')) {
            let Some(repo) = repo else {
                return refuse("to compare with a fork, start from repository(owner:, name:) { ref }");
            };
            self.guard.check_fork_is_visible(repo, field.text("headRef"))?;
        }
        fields.append(&mut counts);
        Ok(())
    }

    fn value(&mut self, field: &mut Field, is_inside: bool, repo: Option<&str>) -> Result<()> {
        let Some(ty) = field.composite() else { return Ok(()) };
        field.added = format!("{TYPE_KEY}:__typename ");
        for object in objects(ty).into_iter().filter(|object| !is_inside || class(object) == Class::Roaming) {
            field.added.extend(anchor(object));
        }
        if let Some(node) = ty.field("node").filter(|_| ty.name.ends_with("Edge")) {
            field.children.push(Field::new(NODE_KEY.into(), node));
        }
        self.selections(ty, &mut field.children, is_inside, repo)
    }

    /// Counts and cursors would tell whether private text matches, so it must not be searched at all.
    fn narrow_search(&mut self, search: &mut Field) -> Result<()> {
        let kind = search.text("type").to_owned();
        let terms = Terms::read(search.text("query"))?;
        if kind == "USER" || terms.stay_in_sight(self.guard)? {
            return Ok(());
        }
        self.has_narrowed = true;
        self.guard.look_up(self.guard.named.exact())?;
        let mut places = vec!["is:public".to_owned()];
        for name in self.guard.named.exact() {
            places.extend(
                self.guard.visible(name)?.filter(|found| found.is_private).map(|found| format!("repo:{}", found.name)),
            );
        }
        let whole_owners = self.guard.named.0.iter().filter_map(|name| name.strip_suffix("/*"));
        places.extend(whole_owners.map(|owner| format!("user:{owner}")));
        let query = if kind == "ISSUE_ADVANCED" || kind == "ISSUE" && places.len() > 1 {
            search.arguments.insert("type".into(), "ISSUE_ADVANCED".into());
            format!("{} ({})", terms.advanced(kind == "ISSUE_ADVANCED"), places.join(" OR "))
        } else if ["private", "internal"].iter().any(|word| terms.asks_for(word)) {
            return refuse("to search a private repository, name it with repo:");
        } else {
            format!("is:public {}", terms.without_choice()?)
        };
        search.arguments.insert("query".into(), query.into());
        Ok(())
    }
}

fn check_field(owners: &[&str], field: &Field) -> Result<()> {
    let is_closed = |object: &&&str| matches!(class(object), Class::Hub(open) if !open.contains(&field.name));
    match owners.iter().find(|object| is_closed(object) || SECRET_FIELDS.contains(&field.name)) {
        Some(object) if field.name != "__typename" && field.name != "id" => {
            refuse(format!("a live world does not read {object}.{}, which may hold private data", field.name))
        }
        _ => Ok(()),
    }
}

/// For a connection across repositories whose `totalCount` is wanted.
fn count_beside(field: &Field) -> Option<Field> {
    let nodes = field.composite()?.field("nodes")?;
    let can_be_private = objects(nodes.ty.definition()?).iter().any(|object| !matches!(class(object), Class::Hub(_)));
    let is_wanted = field.children.iter().any(|child| child.name == "totalCount");
    if !is_wanted || !can_be_private || field.text("privacy") == "PUBLIC" || field.text("visibility") == "PUBLIC" {
        return None;
    }
    let mut count = Field {
        key: format!("{COUNT_KEY}{}", field.key),
        children: vec![Field::new("nodes".into(), nodes)],
        ..field.clone()
    };
    count.arguments.retain(|name, _| !matches!(name.as_str(), "after" | "before" | "last"));
    count.arguments.insert("first".into(), MOST_COUNTED.into());
    Some(count)
}
