package io.sluice.it.benchmark;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints a Markdown table of times, a row as each query finishes, and then the means and the problems. */
abstract class Report {
    private static final int NAME_WIDTH = 20;
    private static final int CELL_WIDTH = 13;

    final PrintWriter out;
    final int runs;

    private final List<String> problems = new ArrayList<>();
    private boolean compared;
    private boolean failed;

    Report(PrintWriter out, int runs, List<String> headings) {
        this.out = out;
        this.runs = runs;
        printRow("query", headings);
        printRow("-".repeat(NAME_WIDTH), Collections.nCopies(headings.size(), "-".repeat(CELL_WIDTH - 1) + ":"));
    }

    /** A query's row. Its times also go towards the means, if it {@link #counts}. */
    abstract List<String> cells(Workload.Query query, Map<Engine, Trial> trials);

    abstract boolean counts(Workload.Query query);

    abstract void printMeans();

    final void add(Workload.Query query, Map<Engine, Trial> trials) {
        compared = trials.size() > 1;
        trials.forEach((engine, trial) -> {
            if (trial.problem() != null) {
                problems.add(query.name() + ": " + engine + " " + trial.problem());
                failed |= engine != Engine.CSVJDBC && engine != Engine.H2;
            }
        });
        printRow(query.name() + (counts(query) ? "" : " *"), cells(query, trials));
    }

    /** Returns false if Sluice or DuckDB failed, or if they disagreed. */
    final boolean finish() {
        out.printf("%nTimes are in milliseconds; warm is the median of %d runs. * is left out of the means.%n", runs);
        printMeans();
        problems.forEach(out::println);
        if (problems.isEmpty() && compared) {
            out.println("All answers agree.");
        }
        out.flush();
        return !failed;
    }

    static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }

    static String format(String pattern, double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, pattern, value);
    }

    private void printRow(String name, List<String> cells) {
        out.printf("| %-" + NAME_WIDTH + "s |", name);
        cells.forEach(cell -> out.printf(" %" + CELL_WIDTH + "s |", cell));
        out.println();
        out.flush();
    }
}
