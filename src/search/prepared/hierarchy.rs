//! A contraction hierarchy. Nodes are taken out of a graph one by one, least important first, and
//! shortcuts keep the distances between the rest. A search then only ever climbs.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The links that witness searches may look at in all, besides a share for each node. Nodes that
/// are left when it runs out stay a plain graph, which is slower to search but as exact.
const BUDGET: usize = 420_000_000;
const BUDGET_FOR_EACH_NODE: usize = 100;
/// The nodes that one witness search settles. Giving up early only adds a needless shortcut.
const WITNESS_NODES: usize = 60;

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub to: u32,
    pub way: Way,
    pub cost: u64,
}

/// A link of the first graph or a shortcut, by its number, and whether it is walked backwards.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Way(u32);

impl Way {
    pub fn new(number: usize) -> Self {
        Self((number as u32) << 1)
    }

    pub fn number(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn is_backwards(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Debug, Default)]
pub(super) struct Hierarchy {
    /// Where each node's upward links start. Nodes are numbered from the least important.
    starts: Vec<u32>,
    links: Vec<Link>,
    /// The two halves of each shortcut. Their numbers follow those of the first graph's links.
    pub shortcuts: Vec<[Way; 2]>,
}

impl Hierarchy {
    /// `graph` lists every link from both ends, and has `ways` of them. Also gives each node's old number.
    pub fn new(graph: Vec<Vec<Link>>, ways: usize) -> (Self, Vec<u32>) {
        let count = graph.len();
        let mut builder = Builder { graph, marks: vec![Mark::default(); count], ..Builder::default() };
        let (mut depths, mut order, mut shortcuts) = (vec![0; count], Vec::new(), Vec::new());
        let mut queue: BinaryHeap<_> = (0..count as u32).map(|node| Reverse((0, node.reverse_bits()))).collect();
        while builder.work < BUDGET + BUDGET_FOR_EACH_NODE * count
            && let Some(Reverse((_, scattered))) = queue.pop()
        {
            let node = scattered.reverse_bits() as usize;
            let needed = builder.needed_shortcuts(node);
            // Few new links for those that go, and an even depth across the board.
            let importance = 1000 * needed.len() / builder.graph[node].len().max(1) + 150 * depths[node];
            if queue.peek().is_some_and(|next| importance > next.0.0 + next.0.0 / 16) {
                queue.push(Reverse((importance, scattered)));
                continue;
            }
            for Link { to, .. } in builder.graph[node].clone() {
                builder.graph[to as usize].retain(|link| link.to as usize != node);
                depths[to as usize] = depths[to as usize].max(depths[node] + 1);
            }
            for [a, b] in needed {
                let (way, cost) = (Way::new(ways + shortcuts.len()), a.cost + b.cost);
                shortcuts.push([a.way.reversed(), b.way]);
                builder.link(a.to, Link { to: b.to, way, cost });
                builder.link(b.to, Link { to: a.to, way: way.reversed(), cost });
            }
            order.push(node as u32);
        }
        order.extend(queue.into_sorted_vec().into_iter().map(|Reverse((_, node))| node.reverse_bits()));
        let mut ranks = vec![0; count];
        (0..).zip(&order).for_each(|(rank, &node)| ranks[node as usize] = rank);
        let mut hierarchy = Self { starts: vec![0], links: Vec::new(), shortcuts };
        for &node in &order {
            hierarchy
                .links
                .extend(builder.graph[node as usize].iter().map(|link| Link { to: ranks[link.to as usize], ..*link }));
            hierarchy.starts.push(hierarchy.links.len() as u32);
        }
        (hierarchy, order)
    }

    #[inline]
    pub fn up_from(&self, node: u32) -> &[Link] {
        &self.links[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    cost: u64,
    search: u32,
}

#[derive(Debug, Default)]
struct Builder {
    graph: Vec<Vec<Link>>,
    marks: Vec<Mark>,
    open: BinaryHeap<Reverse<(u64, u32)>>,
    search: u32,
    work: usize,
}

impl Builder {
    fn link(&mut self, from: u32, new: Link) {
        let links = &mut self.graph[from as usize];
        match links.iter_mut().find(|link| link.to == new.to) {
            Some(old) => *old = new,
            None => links.push(new),
        }
    }

    /// The pairs of a node's links whose ends have no other way between them that is as short.
    fn needed_shortcuts(&mut self, node: usize) -> Vec<[Link; 2]> {
        let (links, mut needed) = (self.graph[node].clone(), Vec::new());
        for (index, &first) in links.iter().enumerate() {
            let mut unproven = links[index + 1..].to_vec();
            self.search += 1;
            let (marks, search) = (&mut self.marks, self.search);
            marks[node] = Mark { cost: 0, search };
            marks[first.to as usize] = Mark { cost: 0, search };
            self.open.clear();
            self.open.push(Reverse((0, first.to)));
            for _ in 0..WITNESS_NODES {
                let Some(limit) = unproven.iter().map(|link| first.cost + link.cost).max() else { break };
                let Some(Reverse((cost, at))) = self.open.pop().filter(|next| next.0.0 < limit) else { break };
                if cost > marks[at as usize].cost {
                    continue;
                }
                self.work += self.graph[at as usize].len() + unproven.len();
                for link in &self.graph[at as usize] {
                    let (mark, cost) = (&mut marks[link.to as usize], cost + link.cost);
                    if cost <= limit && (mark.search != search || cost < mark.cost) {
                        *mark = Mark { cost, search };
                        self.open.push(Reverse((cost, link.to)));
                    }
                }
                unproven.retain(|link| {
                    let mark = marks[link.to as usize];
                    mark.search != search || mark.cost > first.cost + link.cost
                });
            }
            needed.extend(unproven.into_iter().map(|second| [first, second]));
        }
        needed
    }
}
