//! `starhoard mapf`: plans for the agents of a Moving AI scenario, with no collisions.

use std::{path::PathBuf, time::Instant};

use rand::SeedableRng;
use serde_json::json;

use super::{
    interrupt::{catch_interrupts, is_interrupted},
    scenario::{Scenario, ScenarioFlags},
    shared::{
        CommandOutput, CommandResult, Failure, Status, cannot_write, check_writable, counted, refuse_to_overwrite,
    },
};
use crate::{
    files,
    generate::GameRng,
    level::scenario::{ScenarioQuery, first_clash},
    mapf::{Plan, Problem, ProblemError, Trip, anytime, lacam::NoPlan},
    user_text::print_stderr,
};

const MAX_SECONDS: f64 = 86_400.0;
/// The share of the time that is kept for finishing, so that the command ends within it.
const RESERVE: f64 = 0.02;

#[derive(clap::Args)]
#[command(after_help = "Example: starhoard mapf warehouse.scen --agents 500 --paths plan.json\n\n\
                        Exits with 1 if it finds no plan. Ctrl-C ends the search, and gives the best plan so far.")]
pub struct Args {
    #[command(flatten)]
    input: ScenarioFlags,
    /// Plan for the first N rows [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    agents: Option<u32>,
    /// How long to search. What is left after the first plan goes into improving it
    #[arg(long, value_name = "S", default_value_t = 10.0, value_parser = seconds)]
    seconds: f64,
    /// Write a JSON array that has, for each agent, its [x, y] at each time from 0
    #[arg(long, value_name = "FILE")]
    paths: Option<PathBuf>,
    /// Picks the search's random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<f64, String> {
    let is_in_range = |&seconds: &f64| seconds > 0.0 && seconds <= MAX_SECONDS;
    text.parse().ok().filter(is_in_range).ok_or(format!("give a number above 0, up to {MAX_SECONDS}"))
}

impl Args {
    pub fn run(self) -> CommandResult {
        let began = Instant::now();
        let scenario = self.input.load()?;
        for input in [&self.input.scenario, &scenario.map_path] {
            refuse_to_overwrite(input, self.paths.as_deref())?;
        }
        self.paths.as_deref().map(check_writable).transpose()?;
        let queries = self.first_queries(&scenario)?;

        let trip =
            |query: &ScenarioQuery| Trip { start: query.from, goal: query.to, must_arrive: true, barred: Vec::new() };
        let problem = match Problem::on_grid(&scenario.grid, &queries.iter().map(trip).collect::<Vec<_>>()) {
            Ok(problem) => problem,
            Err(error @ ProblemError::TooLarge { .. }) => return Err(error.to_string().into()),
            Err(error @ ProblemError::NoWay { agent, .. }) => {
                print_stderr!("{}:{}: {error}", self.input.scenario.display(), queries[agent].line + 1);
                return Ok(self.report(queries.len(), None, Err(NoPlan::Impossible), began));
            }
        };

        catch_interrupts();
        let limit = self.seconds * (1.0 - RESERVE);
        let time_used = || if is_interrupted() { 1.0 } else { began.elapsed().as_secs_f64() / limit };
        let plan = anytime::solve(&problem, &mut GameRng::seed_from_u64(self.seed), time_used);
        if let (Some(path), Ok(plan)) = (&self.paths, &plan) {
            let paths: Vec<_> = problem.cells_of(plan).collect();
            files::write_with(path, |out| Ok(serde_json::to_writer(out, &paths)?)).map_err(cannot_write(path))?;
        }
        let lower_bound = (0..queries.len()).map(|agent| u64::from(problem.lone_cost(agent))).sum();
        Ok(self.report(queries.len(), Some(lower_bound), plan, began))
    }

    /// The rows that are asked for, which must be on the floor and share no start and no goal.
    fn first_queries<'a>(&self, scenario: &'a Scenario) -> Result<&'a [ScenarioQuery], Failure> {
        let (name, rows) = (self.input.scenario.display(), scenario.queries.len());
        let count = self.agents.map_or(rows, |count| count as usize);
        let queries =
            scenario.queries.get(..count).ok_or(format!("{name} has only {}, not {count}", counted(rows, "agent")))?;
        if let Some((index, why)) = first_clash(queries) {
            return Err(scenario.fault(
                &queries[index],
                why,
                &format!("change this row, or give --agents {index} or fewer"),
            ));
        }
        for query in queries {
            if let Some(wall) = [query.from, query.to].into_iter().find(|&cell| !scenario.grid.is_open(cell)) {
                return Err(scenario.fault(query, format!("the cell {wall} is a wall"), "pick a floor cell"));
            }
        }
        if scenario.grid.has_terrain() {
            print_stderr!("warning: every step counts as one here, so the map's mud is taken for floor");
        }
        Ok(queries)
    }

    fn report(
        &self,
        agents: usize,
        lower_bound: Option<u64>,
        plan: Result<Plan, NoPlan>,
        began: Instant,
    ) -> CommandOutput {
        let seconds = began.elapsed().as_secs_f64();
        let sum_of_costs = plan.as_ref().ok().map(|plan| plan.costs().sum::<u64>());
        let makespan = plan.as_ref().ok().and_then(|plan| plan.costs().max());
        let (who, is_impossible) = (counted(agents, "agent"), plan == Err(NoPlan::Impossible));
        let text = match (sum_of_costs, makespan, lower_bound) {
            _ if self.json => json!({
                "solved": plan.is_ok(),
                "agents": agents,
                "sum_of_costs": sum_of_costs,
                "lower_bound": lower_bound,
                "makespan": makespan,
                "seconds": seconds,
                "impossible": is_impossible,
            })
            .to_string(),
            (Some(sum), Some(makespan), Some(bound)) => format!(
                "Planned for {who} in {seconds:.1} s. Sum of costs {sum}, where their lone paths come to {bound}. \
                 The last arrives at time {makespan}."
            ),
            _ if is_impossible => format!("There is no plan for {who}: they cannot all get to their goals."),
            _ => format!("No plan for {who} was found in {seconds:.1} s; try more --seconds or fewer --agents."),
        };
        CommandOutput { text, status: if plan.is_ok() { Status::Done } else { Status::No } }
    }
}
