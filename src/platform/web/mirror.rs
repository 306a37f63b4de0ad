//! Sends the accessibility tree to `web/mirror.js`, and brings back what a screen reader asks.

use std::{cell::RefCell, collections::HashMap};

use accesskit::{
    Action, ActionData, ActionRequest, Node, NodeId, Point, Role, Toggled, TreeId, TreeUpdate,
};
use js_sys::Array;
use serde::Serialize;

use super::page::{receive, tell};
use crate::host::Inbox;

/// The page's copy of the tree.
pub(super) struct Mirror {
    shown: RefCell<Option<TreeUpdate>>,
}

impl Mirror {
    pub(super) fn new(inbox: Inbox) -> Self {
        receive("action", move |values| {
            if let Some(request) = understand(&values) {
                inbox.request(request);
            }
        });
        Self { shown: RefCell::default() }
    }

    /// Most trees are the same as the last, and cost only the comparison.
    pub(super) fn show(&self, tree: TreeUpdate) {
        if self.shown.borrow().as_ref() == Some(&tree) {
            return;
        }
        let nodes = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let root = tree.tree.as_ref().and_then(|it| Part::new(it.root, &nodes, tree.focus));
        if let Some(json) = root.and_then(|root| serde_json::to_string(&root).ok()) {
            tell("tree", json);
        }
        self.shown.replace(Some(tree));
    }
}

/// A node, as `Part` in `web/mirror-parts.js` describes it.
#[derive(Serialize)]
struct Part<'a> {
    /// JavaScript's numbers cannot hold an id.
    id: String,
    role: &'static str,
    name: &'a str,
    description: Option<&'a str>,
    bounds: [f64; 4],
    focused: bool,
    disabled: bool,
    checked: Option<bool>,
    level: Option<usize>,
    value: Option<f64>,
    language: Option<&'a str>,
    scroll: Option<(f64, f64)>,
    actions: Vec<(i32, &'a str)>,
    children: Vec<Part<'a>>,
}

impl<'a> Part<'a> {
    fn new(id: NodeId, nodes: &HashMap<NodeId, &'a Node>, focus: NodeId) -> Option<Self> {
        let node = *nodes.get(&id)?;
        let bounds = node.bounds().unwrap_or_default();
        Some(Self {
            id: id.0.to_string(),
            role: role_of(node)?,
            name: node.label().or(node.value()).unwrap_or_default(),
            description: node.description(),
            bounds: [bounds.x0, bounds.y0, bounds.width(), bounds.height()],
            focused: id == focus,
            disabled: node.is_disabled(),
            checked: node.toggled().map(|toggled| toggled == Toggled::True),
            level: node.level(),
            value: node.numeric_value(),
            language: node.language(),
            scroll: node.scroll_y().zip(node.scroll_y_max()),
            actions: node
                .custom_actions()
                .iter()
                .map(|action| (action.id, &*action.description))
                .collect(),
            children: Vec::from_iter(
                node.children().iter().filter_map(|&child| Self::new(child, nodes, focus)),
            ),
        })
    }
}

/// ARIA's name for a node's role, where it has one.
fn role_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        // The page has a live region of its own.
        Role::Status => return None,
        Role::Window => "window",
        Role::ScrollView => "scroller",
        Role::Switch => "switch",
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::Slider => "slider",
        Role::Heading => "heading",
        Role::Figure | Role::Image => "img",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::GridCell => "gridcell",
        Role::Button => "button",
        _ if node.supports_action(Action::Click) => "button",
        _ => "text",
    })
}

/// An action's name, a node's id and perhaps a number.
fn understand(values: &Array) -> Option<ActionRequest> {
    let number = values.get(2).as_f64();
    let (action, data) = match values.get(0).as_string()?.as_str() {
        "click" => (Action::Click, None),
        "focus" => (Action::Focus, None),
        "custom" => (Action::CustomAction, Some(ActionData::CustomAction(number? as i32))),
        "scroll" => {
            (Action::SetScrollOffset, Some(ActionData::SetScrollOffset(Point::new(0.0, number?))))
        }
        _ => return None,
    };
    let target_node = NodeId(values.get(1).as_string()?.parse().ok()?);
    Some(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data })
}
