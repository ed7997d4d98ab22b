package io.sluice.it.benchmark;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints a Markdown table of times, a row as each query finishes. A ratio is an engine's time over Sluice's. */
final class Report {
    private static final int NAME_WIDTH = 20;
    private static final int CELL_WIDTH = 13;

    private final PrintWriter out;
    private final List<Engine> engines;
    private final List<Engine> rivals;
    private final int runs;
    private final Map<Engine, List<Ratio>> ratios = new EnumMap<>(Engine.class);
    private final List<String> problems = new ArrayList<>();
    private boolean failed;

    private record Ratio(String query, double first, double warm) {}

    Report(PrintWriter out, List<Engine> engines, int runs) {
        this.out = out;
        this.engines = engines;
        this.runs = runs;
        rivals = engines.stream()
                .filter(engine -> engine != Engine.SLUICE && engines.contains(Engine.SLUICE))
                .toList();
        List<String> headings = new ArrayList<>(List.of("rows"));
        for (Engine engine : engines) {
            headings.addAll(List.of(engine + " first", engine + " warm"));
            if (rivals.contains(engine)) {
                headings.addAll(List.of("ratio first", "ratio warm"));
            }
        }
        printRow("query", headings);
        printRow(
                "-".repeat(NAME_WIDTH),
                headings.stream()
                        .map(heading -> "-".repeat(CELL_WIDTH - 1) + ":")
                        .toList());
    }

    void add(Workload.Query query, Map<Engine, Trial> trials) {
        List<String> cells = new ArrayList<>();
        cells.add(String.valueOf(trials.get(engines.get(0)).rows()));
        for (Engine engine : engines) {
            Trial trial = trials.get(engine);
            cells.addAll(List.of(format("%.1f", trial.first()), format("%.1f", trial.median(runs))));
            if (rivals.contains(engine)) {
                Trial sluice = trials.get(Engine.SLUICE);
                Ratio ratio = new Ratio(
                        query.name(), trial.first() / sluice.first(), trial.median(runs) / sluice.median(runs));
                cells.addAll(List.of(format("%.2fx", ratio.first()), format("%.2fx", ratio.warm())));
                if (!query.apart() && !Double.isNaN(ratio.warm())) {
                    ratios.computeIfAbsent(engine, key -> new ArrayList<>()).add(ratio);
                }
            }
            if (trial.problem() != null) {
                problems.add(query.name() + ": " + engine + " " + trial.problem());
                failed |= engine == Engine.SLUICE || engine == Engine.DUCKDB;
            }
        }
        printRow(query.name() + (query.apart() ? " *" : ""), cells);
    }

    /** Prints the means and the problems. Returns false if Sluice or DuckDB failed, or if they disagreed. */
    boolean finish() {
        out.printf("%nTimes are in milliseconds; warm is the median of %d runs. * is left out of the means.%n", runs);
        ratios.forEach((engine, all) -> {
            Ratio worst =
                    all.stream().min(Comparator.comparingDouble(Ratio::warm)).orElseThrow();
            out.printf(
                    Locale.ROOT,
                    "Against %s, geometric mean of %d queries: first %.2fx, warm %.2fx; worst warm %.2fx (%s)%n",
                    engine,
                    all.size(),
                    geometricMean(all.stream().map(Ratio::first).toList()),
                    geometricMean(all.stream().map(Ratio::warm).toList()),
                    worst.warm(),
                    worst.query());
        });
        problems.forEach(out::println);
        if (problems.isEmpty() && engines.size() > 1) {
            out.println("All answers agree.");
        }
        out.flush();
        return !failed;
    }

    private void printRow(String name, List<String> cells) {
        out.printf("| %-" + NAME_WIDTH + "s |", name);
        cells.forEach(cell -> out.printf(" %" + CELL_WIDTH + "s |", cell));
        out.println();
        out.flush();
    }

    private static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }

    private static String format(String pattern, double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, pattern, value);
    }
}
