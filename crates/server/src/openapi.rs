//! The description of the routes, drawn from the types of their handlers so that it cannot drift from them.

use axum::extract::State;
use michaelmas_battle as battle;
use michaelmas_campaign as campaign;
use michaelmas_host::api::{ErrorReply, Format};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::routes;

/// A handler's argument, which says what it reads of a request.
pub(crate) trait Input {
    fn describe(_operation: &mut Operation<'_>) {}
}

impl<S> Input for State<S> {}

/// What a handler gives when all is well.
pub(crate) trait Output {
    fn describe(operation: &mut Operation<'_>);
}

/// A handler whose arguments and result describe themselves.
pub(crate) trait Described<Inputs> {
    fn describe(operation: &mut Operation<'_>);
}

macro_rules! described {
    ($($input:ident)*) => {
        impl<F, Answer, T, $($input: Input),*> Described<($($input,)*)> for F
        where
            F: Fn($($input),*) -> Answer,
            Answer: Future<Output = Result<T>>,
            T: Output,
        {
            fn describe(operation: &mut Operation<'_>) {
                $($input::describe(operation);)*
                T::describe(operation);
            }
        }
    };
}

described!();
described!(A);
described!(A B);
described!(A B C);
described!(A B C D);

/// A field with a default is optional in a request and always there in a reply, so each has its generator.
struct Schemas {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
}

fn settings() -> SchemaSettings {
    SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = "/components/schemas".into())
}

/// One method of one path, as it is being described.
pub(crate) struct Operation<'a> {
    schemas: &'a mut Schemas,
    parameters: Vec<Value>,
    formats: &'static [Format],
    fields: Value,
}

impl Operation<'_> {
    pub(crate) fn needs(&mut self, scheme: &str) {
        self.fields["security"] = json!([{scheme: []}]);
    }

    /// The path's parameters come first, and are text unless this says more.
    pub(crate) fn first_segment<T: JsonSchema>(&mut self) {
        self.parameters[0]["schema"] = self.schemas.requests.subschema_for::<T>().to_value();
    }

    pub(crate) fn query<T: JsonSchema>(&mut self) {
        let schema = T::json_schema(&mut self.schemas.requests).to_value();
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let required = schema["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
            self.parameters.push(json!({"name": name, "in": "query", "required": required, "schema": field}));
        }
    }

    pub(crate) fn takes<T: JsonSchema>(&mut self) {
        let schema = self.schemas.requests.subschema_for::<T>();
        self.fields["requestBody"] = json!({"required": true, "content": {"application/json": {"schema": schema}}});
    }

    pub(crate) fn takes_file(&mut self, limit: usize) {
        let about = format!("The file's bytes: at most {} MiB.", limit >> 20);
        self.fields["requestBody"] =
            json!({"required": true, "description": about, "content": {"application/octet-stream": {}}});
    }

    pub(crate) fn gives<T: JsonSchema>(&mut self, media_type: &str) {
        let schema = self.schemas.replies.subschema_for::<T>();
        self.answers(json!({media_type: {"schema": schema}}));
    }

    pub(crate) fn gives_file(&mut self) {
        let media = |&format: &Format| {
            let kind = if format == Format::Json { "object" } else { "string" };
            (format.media_type(), json!({"schema": {"type": kind}}))
        };
        self.answers(self.formats.iter().map(media).collect());
    }

    fn answers(&mut self, content: Value) {
        self.fields["responses"] = json!({
            "200": {"description": "Done.", "content": content},
            "default": {"$ref": "#/components/responses/Error"},
        });
    }
}

impl Schemas {
    /// What a log's entries hold beside their words, which depends on the game.
    fn add_events(&mut self) {
        self.replies.subschema_for::<battle::state::event::BattleEvent>();
        self.replies.subschema_for::<battle::invasion::InvasionEvent>();
        self.replies.subschema_for::<campaign::CampaignEvent>();
    }

    fn paths(&mut self) -> Value {
        let mut paths = json!({});
        for route in routes::table() {
            let named = route.path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
            let in_path = |name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
            let (parameters, fields) = (named.map(in_path).collect(), json!({"summary": route.summary}));
            let mut operation = Operation { schemas: self, parameters, formats: route.formats, fields };
            (route.describe)(&mut operation);
            operation.fields["parameters"] = operation.parameters.into();
            paths[route.path][route.method.as_str().to_lowercase()] = operation.fields;
        }
        self.add_events();
        paths
    }

    fn new() -> Schemas {
        let (requests, replies) = (settings().for_deserialize().into(), settings().for_serialize().into());
        Schemas { requests, replies }
    }

    /// A type that goes both ways is described as it is sent, which a request may always copy.
    fn components(mut self) -> Map<String, Value> {
        let mut components = self.requests.take_definitions(true);
        components.extend(self.replies.take_definitions(true));
        components.sort_keys();
        components
    }
}

/// Every route and every type of the HTTP interface, as OpenAPI 3.1.
pub fn openapi() -> Value {
    let mut schemas = Schemas::new();
    let (paths, error) = (schemas.paths(), schemas.replies.subschema_for::<ErrorReply>());
    let statuses = "400 malformed, 401 no such token or key, 403 the wrong seat or site, 404 no such thing, 409 a stale \
        step, 413 too large, 422 refused, 429 past a limit, 507 the disk is full. Nothing has changed.";
    let bearer = |about: &str| json!({"type": "http", "scheme": "bearer", "description": about});
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Michaelmas", "version": env!("CARGO_PKG_VERSION")},
        "paths": paths,
        "components": {
            "securitySchemes": {
                "game_token": bearer("A seat's token, the host's or the onlookers'."),
                "operator_key": bearer("Not needed by a client on the same machine as a server on loopback."),
            },
            "responses": {"Error": {"description": statuses, "content": {"application/json": {"schema": error}}}},
            "schemas": schemas.components(),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_types_share_a_name() {
        let mut schemas = Schemas::new();
        schemas.paths();
        let (requests, replies) = (schemas.requests.definitions(), schemas.replies.definitions());
        for (name, schema) in requests.iter().chain(replies) {
            let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
            assert!(stem == name || !(requests.contains_key(stem) || replies.contains_key(stem)), "{name}");
            assert!(replies.get(name).is_none_or(|sent| sent["description"] == schema["description"]), "{name}");
        }
    }
}
