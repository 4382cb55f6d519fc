//! A contraction hierarchy. Nodes are taken out of a graph one by one, least important first, and
//! shortcuts keep the distances between the rest. A search then only ever climbs.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The links that witness searches may look at in all, besides a share for each node. Nodes that
/// are left when it runs out stay a plain graph, which is slower to search but as exact.
const BUDGET: usize = 500_000_000;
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
    /// `graph` lists every link from both ends, and has `ways` of them. `estimate` is never above the
    /// distance between two nodes. Also gives each node's old number.
    pub fn new(graph: Vec<Vec<Link>>, ways: usize, estimate: impl Fn(u32, u32) -> u64) -> (Self, Vec<u32>) {
        let count = graph.len();
        let mut builder = Builder { graph, marks: vec![Mark::default(); count], ..Builder::default() };
        let (mut depths, mut order, mut shortcuts) = (vec![0; count], Vec::new(), Vec::new());
        let mut queue: BinaryHeap<_> = (0..count as u32).map(|node| Reverse((0, node.reverse_bits()))).collect();
        while builder.work < BUDGET + BUDGET_FOR_EACH_NODE * count
            && let Some(Reverse((_, scattered))) = queue.pop()
        {
            let node = scattered.reverse_bits() as usize;
            let mut needed = builder.likely_shortcuts(node);

            // Few new links for those that go, and an even depth across the board.
            let importance = 1000 * needed.len() / builder.graph[node].len().max(1) + 100 * depths[node];
            if queue.peek().is_some_and(|next| importance > next.0.0 + next.0.0 / 16) {
                queue.push(Reverse((importance, scattered)));
                continue;
            }
            needed.retain(|&pair| !builder.has_witness(node, pair, &estimate));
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

    /// The pairs of a node's links whose ends have no other way between them of two links or
    /// fewer that is as short.
    fn likely_shortcuts(&mut self, node: usize) -> Vec<[Link; 2]> {
        let Self { graph, marks, search, work, .. } = self;
        let mut likely = Vec::new();
        for (index, &first) in graph[node].iter().enumerate().skip(1) {
            *search += 1;
            let around = graph[first.to as usize].iter().filter(|link| link.to as usize != node);
            around.for_each(|link| marks[link.to as usize] = Mark { cost: link.cost, search: *search });
            for &second in &graph[node][..index] {
                let is_witness = |at: u32, rest: u64| {
                    let mark = marks[at as usize];
                    mark.search == *search && mark.cost + rest <= first.cost + second.cost
                };
                let beyond = &graph[second.to as usize];
                let found = if is_witness(second.to, 0) {
                    Some(0)
                } else {
                    beyond.iter().position(|link| is_witness(link.to, link.cost))
                };
                *work += 1 + found.unwrap_or(beyond.len());
                likely.extend(found.is_none().then_some([first, second]));
            }
        }
        likely
    }

    /// Whether A* finds a way round `node` between the ends of two of its links that is as short.
    fn has_witness(&mut self, node: usize, [first, second]: [Link; 2], estimate: impl Fn(u32, u32) -> u64) -> bool {
        let Self { graph, marks, open, search, work } = self;
        let limit = first.cost + second.cost;
        *search += 1;
        [node, first.to as usize].into_iter().for_each(|at| marks[at] = Mark { cost: 0, search: *search });
        open.clear();
        open.push(Reverse((0, first.to)));
        for _ in 0..WITNESS_NODES {
            let Some(Reverse((_, at))) = open.pop() else { break };
            let so_far = marks[at as usize].cost;
            *work += 4 * graph[at as usize].len();
            for link in &graph[at as usize] {
                let (mark, cost) = (&mut marks[link.to as usize], so_far + link.cost);
                if (mark.search != *search || cost < mark.cost)
                    && let f = cost + estimate(link.to, second.to)
                    && f <= limit
                {
                    if link.to == second.to {
                        return true;
                    }
                    *mark = Mark { cost, search: *search };
                    open.push(Reverse((f, link.to)));
                }
            }
        }
        false
    }
}
