package io.sluice.it.benchmark;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints each engine's first and warm times. A ratio is an engine's time over Sluice's. */
final class RatioReport extends Report {
    private final List<Engine> engines;
    private final Map<Engine, List<Ratio>> ratios = new EnumMap<>(Engine.class);

    private record Ratio(String query, double first, double warm) {}

    RatioReport(PrintWriter out, List<Engine> engines, int runs) {
        super(out, runs, headings(engines));
        this.engines = engines;
    }

    @Override
    List<String> cells(Workload.Query query, Map<Engine, Trial> trials) {
        List<String> cells = new ArrayList<>();
        cells.add(String.valueOf(trials.get(engines.get(0)).rows()));
        for (Engine engine : engines) {
            Trial trial = trials.get(engine);
            cells.addAll(List.of(format("%.1f", trial.time(1)), format("%.1f", trial.median(runs))));
            if (isRival(engine, engines)) {
                Trial sluice = trials.get(Engine.SLUICE);
                Ratio ratio = new Ratio(
                        query.name(), trial.time(1) / sluice.time(1), trial.median(runs) / sluice.median(runs));
                cells.addAll(List.of(format("%.2fx", ratio.first()), format("%.2fx", ratio.warm())));
                if (counts(query) && !Double.isNaN(ratio.warm())) {
                    ratios.computeIfAbsent(engine, key -> new ArrayList<>()).add(ratio);
                }
            }
        }
        return cells;
    }

    @Override
    boolean counts(Workload.Query query) {
        return !query.apart();
    }

    @Override
    void printMeans() {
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
    }

    private static List<String> headings(List<Engine> engines) {
        List<String> headings = new ArrayList<>(List.of("rows"));
        for (Engine engine : engines) {
            headings.addAll(List.of(engine + " first", engine + " warm"));
            if (isRival(engine, engines)) {
                headings.addAll(List.of("ratio first", "ratio warm"));
            }
        }
        return headings;
    }

    private static boolean isRival(Engine engine, List<Engine> engines) {
        return engine != Engine.SLUICE && engines.contains(Engine.SLUICE);
    }
}
