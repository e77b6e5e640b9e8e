//! The four classic solutions. Each file can be read on its own.

pub(super) mod joint;
pub(super) mod joint_bfs;
pub(super) mod joint_dijkstra;
pub(super) mod separate;
