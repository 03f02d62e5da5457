//! Compares a released JSON Schema with today's, which may only have gained.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// Which way values of a shape travel, and so what would break its users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    /// We read them: all that was accepted must still be.
    In,
    /// We write them: all that a reader could count on must still be there.
    Out,
}

/// Two documents whose schemas refer to others within them.
pub struct Shapes<'a> {
    released: &'a Value,
    current: &'a Value,
    /// Pairs being compared further up, which are taken to agree so that a shape may contain itself.
    open: Vec<(Flow, &'a Value, &'a Value)>,
}

/// One of the forms that a schema allows.
#[derive(Clone, Default)]
struct Form<'a> {
    kind: Option<&'a str>,
    constant: Option<&'a Value>,
    /// Fields by name, and a list's or a map's members under names that no field has.
    parts: BTreeMap<String, &'a Value>,
    required: BTreeSet<&'a str>,
    bounds: BTreeMap<&'static str, f64>,
}

/// Each bound, with the sign of a change that narrows it.
const BOUNDS: [(&str, f64); 4] = [("minimum", 1.0), ("minItems", 1.0), ("maximum", -1.0), ("maxItems", -1.0)];

impl<'a> Shapes<'a> {
    pub fn new(released: &'a Value, current: &'a Value) -> Shapes<'a> {
        Shapes { released, current, open: Vec::new() }
    }

    /// Says what `was` had and `is` has not.
    pub fn only_gains(&mut self, flow: Flow, was: &'a Value, is: &'a Value) -> Result<(), String> {
        if self.open.contains(&(flow, was, is)) {
            return Ok(());
        }
        self.open.push((flow, was, is));
        let result = self.compare(flow, &forms(self.released, was), &forms(self.current, is));
        self.open.pop();
        result
    }

    fn compare(&mut self, flow: Flow, was: &[Form<'a>], is: &[Form<'a>]) -> Result<(), String> {
        let is_new_kind = |form: &&Form<'_>| was.iter().all(|old| old.kind.is_some() && old.kind != form.kind);
        if let (Flow::Out, Some(form)) = (flow, is.iter().find(is_new_kind)) {
            return Err(format!("may now be {}", form.kind.unwrap_or("anything")));
        }
        for old in was {
            let mut fault = format!("can no longer be {}", self.name_of(old));
            let mut heirs: Vec<_> = is.iter().filter(|new| self.is_heir(flow, old, new)).collect();
            heirs.retain(|new| self.compare_parts(flow, old, new).map_err(|lost| fault = lost).is_ok());
            if heirs.is_empty() {
                return Err(fault);
            }
        }
        Ok(())
    }

    /// Whether two forms are of one kind and, if they are cases of an enum, the same case.
    fn is_heir(&self, flow: Flow, old: &Form<'a>, new: &Form<'a>) -> bool {
        let (wider, narrower) = if flow == Flow::In { (new, old) } else { (old, new) };
        let same_tag = |(name, tag): (&str, &Value)| new.tags(self.current).all(|it| it.0 != name || it.1 == tag);
        (wider.kind.is_none() || wider.kind == narrower.kind)
            && (wider.constant.is_none() || wider.constant == narrower.constant)
            && old.tags(self.released).all(same_tag)
    }

    fn compare_parts(&mut self, flow: Flow, old: &Form<'a>, new: &Form<'a>) -> Result<(), String> {
        let is_narrower = |&(name, sign): &(&str, f64)| {
            new.bounds.get(name).is_some_and(|now| old.bounds.get(name).is_none_or(|then| (now - then) * sign > 0.0))
        };
        let fault = match flow {
            Flow::In => (new.required.difference(&old.required).next().map(|name| format!("{name}: is now required")))
                .or_else(|| BOUNDS.into_iter().find(is_narrower).map(|(name, _)| format!("has a narrower {name}"))),
            Flow::Out => old.required.difference(&new.required).next().map(|name| format!("{name}: may now be absent")),
        };
        for (name, was) in &old.parts {
            let is = new.parts.get(name).ok_or_else(|| format!("{name}: is gone"))?;
            self.only_gains(flow, was, is).map_err(|lost| format!("{name}: {lost}"))?;
        }
        fault.map_or(Ok(()), Err)
    }

    fn name_of(&self, form: &Form<'a>) -> String {
        let constant = form.constant.or_else(|| form.tags(self.released).next().map(|(_, tag)| tag));
        constant.map_or_else(|| form.kind.unwrap_or("anything").to_owned(), Value::to_string)
    }
}

impl<'a> Form<'a> {
    /// The fields that can hold one value only.
    fn tags(&self, document: &'a Value) -> impl Iterator<Item = (&str, &'a Value)> {
        self.parts.iter().filter_map(move |(name, part)| match forms(document, part)[..] {
            [Form { constant: Some(tag), .. }] => Some((name.as_str(), tag)),
            _ => None,
        })
    }

    fn and(&self, other: &Form<'a>) -> Form<'a> {
        let mut both = self.clone();
        both.kind = self.kind.or(other.kind);
        both.constant = self.constant.or(other.constant);
        both.parts.extend(other.parts.clone());
        both.required.extend(&other.required);
        both.bounds.extend(&other.bounds);
        both
    }
}

/// A schema with its references followed and its alternatives laid side by side.
fn forms<'a>(document: &'a Value, schema: &'a Value) -> Vec<Form<'a>> {
    let list = |key: &str| schema[key].as_array().map(Vec::as_slice).unwrap_or_default();
    let fields = schema["properties"].as_object().into_iter().flatten().map(|(name, part)| (name.clone(), part));
    let places = list("prefixItems").iter().enumerate().map(|(place, part)| (format!("[{place}]"), part));
    let members = ["items", "additionalProperties"].into_iter().filter(|key| schema[key].is_object());
    let own = Form {
        kind: schema["type"].as_str(),
        constant: schema.get("const"),
        parts: fields.chain(places).chain(members.map(|key| (format!("[{key}]"), &schema[key]))).collect(),
        required: list("required").iter().filter_map(Value::as_str).collect(),
        bounds: BOUNDS.iter().filter_map(|&(name, _)| Some((name, schema[name].as_f64()?))).collect(),
    };
    let referred = schema["$ref"].as_str().map(|to| document.pointer(&to[1..]).expect("a reference leads somewhere"));
    let either = list("oneOf").iter().chain(list("anyOf")).flat_map(|case| forms(document, case)).collect();
    let kinds = list("type").iter().map(|kind| Form { kind: kind.as_str(), ..Form::default() }).collect();
    let constants = list("enum").iter().map(|value| Form { constant: Some(value), ..Form::default() }).collect();
    let all_of = referred.into_iter().chain(list("allOf")).map(|part| forms(document, part));
    all_of.chain([either, kinds, constants]).filter(|cases| !cases.is_empty()).fold(vec![own], |so_far, cases| {
        so_far.iter().flat_map(|form| cases.iter().map(|case| form.and(case))).collect()
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn loss(flow: Flow, was: &Value, is: &Value) -> Option<String> {
        Shapes::new(was, is).only_gains(flow, was, is).err()
    }

    fn unit(fields: Value, required: &[&str]) -> Value {
        json!({"type": "object", "properties": fields, "required": required})
    }

    #[test]
    fn a_new_field_needs_a_default_only_where_we_read_it() {
        let was = unit(json!({"bases": {"type": "integer"}}), &["bases"]);
        let fields = json!({"bases": {"type": "integer"}, "pikes": {"type": "boolean"}});
        assert_eq!(loss(Flow::In, &was, &unit(fields.clone(), &["bases"])), None);
        assert_eq!(loss(Flow::Out, &was, &unit(fields.clone(), &["bases", "pikes"])), None);
        assert_eq!(loss(Flow::In, &was, &unit(fields, &["bases", "pikes"])).unwrap(), "pikes: is now required");
    }

    #[test]
    fn a_field_that_is_gone_or_changed_is_a_loss() {
        let bases = |kind: Value| unit(json!({"bases": {"type": kind}}), &["bases"]);
        let was = bases(json!("integer"));
        assert_eq!(loss(Flow::Out, &was, &unit(json!({}), &[])).unwrap(), "bases: is gone");
        assert_eq!(loss(Flow::In, &was, &bases(json!("string"))).unwrap(), "bases: can no longer be integer");
        assert_eq!(loss(Flow::Out, &was, &bases(json!(["integer", "null"]))).unwrap(), "bases: may now be null");
        assert_eq!(loss(Flow::In, &was, &bases(json!(["integer", "null"]))), None);
        let narrow = unit(json!({"bases": {"type": "integer", "maximum": 9}}), &["bases"]);
        assert_eq!(loss(Flow::In, &was, &narrow).unwrap(), "bases: has a narrower maximum");
    }

    #[test]
    fn cases_may_be_added_and_never_dropped() {
        let events = |names: &[&str]| {
            let cases: Vec<_> = names.iter().map(|name| unit(json!({"type": {"const": name}}), &["type"])).collect();
            json!({"$ref": "#/$defs/Event", "$defs": {"Event": {"oneOf": cases}}})
        };
        assert_eq!(loss(Flow::In, &events(&["fled"]), &events(&["shaken", "fled"])), None);
        let lost = loss(Flow::In, &events(&["fled", "rallied"]), &events(&["fled"]));
        assert_eq!(lost.unwrap(), "can no longer be \"rallied\"");
    }

    #[test]
    fn text_may_become_an_enum_only_where_we_write_it() {
        let (text, kinds) = (json!({"type": "string"}), json!({"type": "string", "enum": ["order", "roll"]}));
        assert_eq!(loss(Flow::Out, &text, &kinds), None);
        assert!(loss(Flow::In, &text, &kinds).is_some());
    }
}
