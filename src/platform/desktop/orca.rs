//! Older versions of Orca ignore live regions, but all read a new description of what is in focus.

use accesskit::{Role, TreeUpdate};

/// While the board has the focus, makes the latest announcement its description instead.
pub(super) fn announcing_on_the_board(mut tree: TreeUpdate) -> TreeUpdate {
    let place = |role| tree.nodes.iter().position(|(_, node)| node.role() == role);
    if let (Some(board), Some(region)) = (place(Role::Grid), place(Role::Status))
        && tree.nodes[board].0 == tree.focus
    {
        tree.nodes[region].1.clear_live();
        let announcement = tree.nodes[region].1.label().unwrap_or_default().to_owned();
        tree.nodes[board].1.set_description(announcement);
    }
    tree
}
